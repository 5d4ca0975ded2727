"""Rules for the errors that numerical code raises. `exceptions.py` says how they are read."""

BAD_CALL = r"^TypeError: ([\w.<>]+)\(\) (?:missing \d+ required|takes |got an unexp|got multiple)"

CODE_ERRORS = [
    (
        "caret",
        r"bitwise_xor|for \^|'r?xor'|Cannot perform 'r?xor",
        "In Python `^` is not a power. Write `x**2`.",
    ),
    (
        "already the parameters",
        r"ndarray' object has no attribute '(x|fun|success)'",
        "This is a plain array, not an optimiser's result, so it has no `.{0}`.",
    ),
    (
        "mask length",
        r"boolean index did not match",
        "An array of True and False must be as long as the array that it picks from. If you "
        "dropped an entry from one, drop it from the other too.",
    ),
    (
        "several starts",
        r"'x0' must only have one dimension",
        "`minimize` takes one start at a time, as a flat array. Loop over the rows of a table.",
    ),
    (
        "named index",
        r"only integers, slices.*\n.*\[\s*[\"']|indices must be integers.*not str"
        r"|ndarray' object has no attribute '(?:i?loc|index|values|(?!t')\w{1,2})'",
        "This is a plain array, with no names or labels. Unpack it in order, as in "
        "`first, second = values`, or index it by position: `values[0]`.",
    ),
    (
        "index from 1",
        r"index (\d+) is out of bounds for axis \d+ with size \1\b|(?:list|tuple) index out of "
        r"range|single positional indexer is out",
        "Python counts from 0, so the last of n entries has index n - 1.",
    ),
    (
        "several columns",
        r"^KeyError: \('[^']*', '",
        'For several columns, put their names in a list: `table[["a", "b"]]`.',
    ),
    (
        "table index",
        r"^(?:InvalidIndexError|KeyError: (?:\(|-?\d|np\.int)|TypeError.*invalid key)",
        "Here `[...]` looks up a label, not a position. In pandas, filtering keeps the old labels, "
        "so use `column.iloc[0]` or `table.iloc[:, 0]`. From an optimiser's result, take `.x`.",
    ),
    (
        "column name",
        r"^KeyError: (.*)|DataFrame' object has no attribute ('\w+')",
        "Nothing is called {0}. Names are case-sensitive. To list them, print the `.keys()` of "
        "the table, dictionary or result.",
    ),
    (
        "keyword",
        r"_parse_args.*unexpected keyword argument '(\w+)'",
        "SciPy's distributions have no `{0}=`, as R's may. Give the value, then the parameters "
        "in SciPy's order, and `scale=` by name. For logarithms call `.logpmf` or `.logpdf`.",
    ),
    (
        "missing parameter",
        r"_parse_args.*missing \d+ required",
        "This distribution needs more parameters. Its help page lists them in order.",
    ),
    (
        "pmf or pdf",
        r"object has no attribute '(?:log)?p[md]f'",
        "Distributions of counts have `.pmf` and `.logpmf`; continuous ones, `.pdf` and `.logpdf`.",
    ),
    (
        "signature",
        r"^TypeError: \w+\(\) (?:missing \d+ required|takes |got an unexpected|got multiple).*\n$",
        "Your function's parameters do not fit this call. Keep the `def` line of the stub.",
    ),
    (
        "arguments",
        BAD_CALL + r".*\n.*\b(?:minimi[sz]e\w*|fmin\w*|Hessian|Gradient)\(",
        "`{0}` is called with other arguments than it takes. An optimiser passes all the "
        "parameters as one array.",
    ),
    (
        "arguments",
        BAD_CALL,
        "`{0}` is called with other arguments than it takes. Compare the call with its `def` "
        "line or its help page.",
    ),
    (
        "wrong length passed",
        r"values to unpack \(expected (\d+).*\n(?!.*(?:: [\w (\[]+,[\w ,.*()\[\]]*=|\bfor\b)).+",
        "A function called on this line needs {0} values, and gets another number of them. Print "
        "what you pass it. If you meant to drop an entry, use `np.delete(x, i)`: unlike in R, "
        "`x[-i]` picks one entry, counting from the end.",
    ),
    (
        "unpacking",
        r"values to unpack|cannot unpack",
        "The number of names left of `=` differs from the number of values on its right.",
    ),
    (
        "scalar function",
        r"only (?:length-1|size-1|0-dimensional) arrays|cannot convert the series|must be real "
        r"number, not|argument must be a string or a real number, not 'Series",
        "This needs one number and got several. For arrays use NumPy (`np.exp`, `np.log`), not "
        "`math`, and add the terms up before calling `float`.",
    ),
    (
        "array truth",
        r"truth value of a",
        "`if`, `and`, `or`, `min` and `max` compare single values. For arrays use `&`, `|`, "
        "`np.where` or `np.minimum`.",
    ),
    (
        "list arithmetic",
        r"can't multiply sequence|unsupported operand.*'(?:list|range|tuple)'|unary -: 'list'",
        "Lists do not do arithmetic. Make an array first, with `np.array(...)`.",
    ),
    (
        "not called",
        r"(?:operand type|real number).*'(?:method|function|builtin_function_or_method)'",
        "A function is named here but not called. Add brackets, as in `terms.sum()`.",
    ),
    (
        "module called",
        r"'module' object is not callable",
        "That name is a module, which holds functions. Call one of them: R's `optimize`, for "
        "one, is `optimize.minimize_scalar`.",
    ),
    (
        "result field",
        r"^AttributeError: (minimum|maximum|objective|par|value)\n",
        "A search's result has no `{0}`, as R's has. The best place is its `.x`, and the lowest "
        "value its `.fun`.",
    ),
    (
        "scalar bounds",
        r"bounds must (?:have two elements|be finite)",
        "`minimize_scalar` takes one pair of finite numbers: `bounds=(lowest, highest)`.",
    ),
    (
        "scalar indexed",
        r"invalid index to scalar|'(?:float|int)' object is not subscriptable",
        "This is a single number, so it cannot be indexed. Leave out the square brackets.",
    ),
    (
        "whole number needed",
        r"float\d*' object cannot be interpreted as an integer",
        "This needs a whole number and got a decimal one. `/`, `np.linspace` and searches all "
        "give decimals; `//`, `range` and `round` give whole numbers.",
    ),
    (
        "not callable",
        r"object is not callable",
        "Round brackets call a function. To index write `x[0]`, and to multiply write `a * (b)`. "
        "Or does one of your variables have a function's name?",
    ),
    ("none", r"'NoneType'", "A value here is None. Does a function you call lack its `return`?"),
    (
        "method for column",
        r"^(?:Type|Value)Error.*\n.*(?<!np)\.(mean|min|max|sum)\b(?!\s*\()",
        "`.{0}` without brackets is a method, not a number or a column. Call it as `.{0}()`; for "
        "a column of that name write `table['{0}']`.",
    ),
    (
        "uneven list",
        r"inhomogeneous shape",
        "The entries of a list here differ in size, so they make no array. Print them. Is one a "
        "list or array where a number belongs, or have you used one name for two things?",
    ),
    (
        "array for number",
        r"setting an array element with a sequence",
        "This line gives an array where one number belongs. For a product of matrices or vectors "
        "use `@`: `*` multiplies entry by entry.",
    ),
    (
        "error bars",
        r"err' must not contain negative",
        "`errorbar` takes distances from the curve, so one of your bounds is on the wrong side of "
        "it. Take the plot out for a moment, and check again to learn why.",
    ),
    (
        "shapes",
        r"could not be broadcast|shape mismatch|same length|same first dimension|same size"
        r"|not aligned|mismatch in its core|does not match length|Shape of passed|same shape"
        r"|Length mismatch|different sizes",
        "Two arrays that must line up have different sizes. Print `.shape` for each array on "
        "this line.",
    ),
    (
        "impossible draw",
        r"(?:shape|scale) <=? 0|Domain error in arguments",
        "A distribution was given an impossible parameter, such as a negative shape or scale. "
        "If you drew the parameters at random, drop the impossible draws first.",
    ),
    (
        "bracket",
        r"must have different signs",
        "A root finder needs just one root between its two ends, and opposite signs at them. Print "
        "both. If they are above 0, start from the best point, and check that your target includes "
        "the height there. If they are below 0, move the far end further out.",
    ),
    (
        "scalar objective",
        r"must return a scalar",
        "The function that you minimise must return one number. Add up its terms.",
    ),
    (
        "not positive definite",
        r"^LinAlgError.*positive definite",
        "This needs a positive definite matrix, such as a covariance. Check its sign.",
    ),
    ("singular", r"^LinAlgError", "This needs a square matrix that has an inverse."),
    (
        "domain",
        r"math domain|expected a positive",
        "A logarithm got zero or less, or a root got less than zero.",
    ),
    ("division", r"^ZeroDivisionError", "Something is divided by zero on this line."),
    (
        "unbound",
        r"^UnboundLocalError.*?'(\w+)'",
        "`{0}` is used before this function gives it a value. If it is also the name of "
        "something outside the function, give the inner one another name.",
    ),
]
