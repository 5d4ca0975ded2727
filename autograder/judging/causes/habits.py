"""Rules for what other languages allow and Python does not. See `exceptions.py` for their form."""

PLOTTING = [
    (
        "plot keyword",
        r"\.set\(\) got an unexpected keyword argument '(xlab|ylab|main|[xy]label|title|[xy]lim)'",
        "Matplotlib takes no `{0}=` here. Label the axes on a line of their own: "
        "`ax.set(xlabel=..., ylabel=..., title=...)`, or `plt.xlabel(...)`.",
    ),
    (
        "plot keyword",
        r"(?:\.set|plot)\(\) got an unexpected keyword argument '(\w+)'",
        "Matplotlib takes no `{0}=` here. Give x and y without names, and style them with "
        "`color=`, `linestyle=`, `linewidth=` or `marker=`.",
    ),
    (
        "axes method",
        r"'Axes' object has no attribute '([xy](?:label|lim|scale|ticks))'"
        r"|'Text' object is not callable\n.*\.(title)\(",
        "On axes this is `ax.set_{0}(...)`. The short name belongs to `plt.{0}(...)`.",
    ),
    (
        "axes method",
        r"pyplot' has no attribute 'set_([xy](?:label|lim|scale|ticks)|title)'",
        "Write `plt.{0}(...)`. The name with `set_` belongs to axes: `ax.set_{0}(...)`.",
    ),
    (
        "not the axes",
        r"'(?:tuple|Figure)' object has no attribute '(?:plot|scatter|bar|set_\w+)'"
        r"|non-iterable Figure|'Axes' object has no attribute 'show'",
        "`fig, ax = plt.subplots()` gives a figure and its axes, in that order. Draw on `ax`, and "
        "show the result with `plt.show()`.",
    ),
    (
        "not pyplot",
        r"module 'matplotlib' has no attribute '(?:plot|subplots|scatter|[xy]label|show)'",
        "The drawing functions are in pyplot: `import matplotlib.pyplot as plt`.",
    ),
]

HABITS = [
    (
        "list does not grow",
        r"list assignment index out of range|out of bounds for axis 0 with size 0\n.*\] *=[^=]",
        "Assigning past the end does not make a list or array grow, as it would in R or MATLAB. "
        "Use `values.append(...)` on a list, or start with `np.zeros(n)` and count from 0.",
    ),
    (
        "array does not grow",
        r"ndarray' object has no attribute 'append'",
        "Arrays have no `.append`. Collect the values in a list, then call `np.array` on it.",
    ),
    (
        "cannot be changed",
        r"'(tuple|range)' object does not support item assignment",
        "A {0} cannot be changed. Make an array of it first: `np.array(values, dtype=float)`.",
    ),
    (
        "list for array",
        r"'(list|tuple|range)' object has no attribute "
        r"'(sum|mean|(?:arg)?m(?:in|ax)|shape|size|T)'",
        "A {0} has no `.{1}`. Make an array first, with `np.array(...)`.",
    ),
    (
        "list for array",
        r"only integer scalar arrays can be converted|list indices must be .*not (?:list|tuple)"
        r"|not supported between instances of 'list' and '(?:int|float)'"
        r"|can only concatenate list \(not .(?:int|float)",
        "Only an array can be indexed by several positions, or compared with or added to a number. "
        "If this is a list, call `np.array` on it. To join arrays, put them in one list: "
        "`np.concatenate([a, b])`.",
    ),
    (
        "length",
        r"object has no attribute '(?:length|len)'",
        "The number of entries is `len(x)`.",
    ),
    (
        "number for sequence",
        r"'(?:numpy\.)?(?:int|float)\d*' (?:object is not iterable|has no len)"
        r"|iteration over a 0-d",
        "This is one number, where several are needed. To repeat something n times, write "
        "`for i in range(n)`. To add two numbers use `+`, not `sum`.",
    ),
    (
        "decimal index",
        r"indices must be integers.*not (?:numpy\.)?float|arrays used as indices must be of int",
        "A position must be a whole number. To loop over positions and values together, write "
        "`for i, value in enumerate(values)`.",
    ),
    (
        "decimal index",
        r"only integers, slices.*\n[^\"']*\[[^\]\"']*(?<!/)/(?!/)",
        "A position must be a whole number, and `/` gives a decimal one. Divide with `//`.",
    ),
    (
        "brackets missing",
        r"Cannot interpret '[-\d.]+' as a data type|array\(\) takes from 1 to 2 positional",
        "NumPy takes several numbers as one argument: `np.array([1, 2])`, `np.zeros((2, 3))`.",
    ),
    (
        "square brackets",
        r"'(?:function|method|builtin_function_or_method|[\w.]*(?:ufunc|Dispatcher))' object is "
        r"not subscriptable",
        "This is a function. Call it with round brackets; square ones index.",
    ),
    (
        "second number as axis",
        r"^AxisError.*\n.*np\.(max|min)\(",
        "The second argument of `np.{0}` is an axis. To compare two values use `np.{0}imum(a, b)`.",
    ),
    (
        "and without brackets",
        r"ufunc 'bitwise_(?:and|or)'|unsupported operand type\(s\) for [&|]:",
        "`&` and `|` join True and False, and act before `<` and `>` do. Put brackets round each "
        "comparison: `(a < x) & (x < b)`.",
    ),
    (
        "whole array",
        r"Cannot cast ufunc .* from dtype\('float\d+'\) to dtype\('int"
        r"|Integers to negative integer",
        "This array holds whole numbers only. Make it with `dtype=float`.",
    ),
    (
        "nothing to choose from",
        r"(?:arg is|of) an empty sequence|iterable argument is empty|zero-size array to reduction",
        "There are no values to choose from. Print them. `range(a, b)` and `np.arange(a, b)` are "
        "empty unless a is below b, and a filter may have let nothing through.",
    ),
    (
        "all nan",
        r"All-NaN (?:slice|axis)|cannot convert float NaN to integer",
        "The values here are NaN (not a number). Print the steps before, to find the first NaN.",
    ),
    (
        "overflow",
        r"^OverflowError",
        "A number grew too large to hold. Work with logarithms, or use SciPy's distributions.",
    ),
    (
        "removed name",
        r"^AttributeError: `(np\.\w+)` was removed.*? Use `([\w.]+)`",
        "NumPy no longer has `{0}`. Write `{1}`.",
    ),
    (
        "unknown keyword",
        r"(minimize|minimize_scalar|linspace|arange)\(\) got an unexpected keyword "
        r"argument '(\w+)'",
        "`{0}` has no `{1}=`. Its help page lists the names that it takes.",
    ),
    (
        "solver",
        r"Unknown solver",
        'Check the name of the method. `minimize` has "Nelder-Mead", and `minimize_scalar` has '
        '"bounded".',
    ),
    (
        "bounds needed",
        r"`bounds` parameter is mandatory",
        "A bounded search needs its range: `bounds=(lowest, highest)`.",
    ),
    (
        "result for function",
        r"'(?:numpy\.)?float\d*' object is not callable\n.*\b(?:minimize\w*|fminbound)\(-?\w+\(",
        "A search needs a function, and you give it one result of that function. Pass a name with "
        "no brackets after it, or `lambda p: ...`.",
    ),
    (
        "function negated",
        r"bad operand type for unary -: 'function'",
        "A minus sign cannot go before a function. Write a new one: `lambda p: -f(p)`.",
    ),
]
