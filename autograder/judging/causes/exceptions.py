"""Put exceptions into words for someone new to Python, who may be used to R."""

import re

from autograder.judging.comparison import Cause
from autograder.running.outcome import Failure

FROM_R = {
    "TRUE": "True",
    "FALSE": "False",
    "T": "True",
    "F": "False",
    "NULL": "None",
    "c": "np.array([...])",
    "length": "len",
    "nrow": "len",
    "seq": "np.linspace or np.arange",
    "cbind": "np.column_stack",
    "solve": "np.linalg.inv",
    "t": ".T",
    "optim": "optimize.minimize",
    "dbinom": "stats.binom.logpmf or .pmf",
    "pbinom": "stats.binom.cdf",
    "dhyper": "stats.hypergeom.pmf, with its arguments in another order",
    "dmultinom": "stats.multinomial.pmf",
    "choose": "math.comb",
    "qbinom": "stats.binom.ppf",
    "dgamma": "stats.gamma.logpdf or .pdf",
    "qgamma": "stats.gamma.ppf",
    "rgamma": "rng.gamma",
    "dnorm": "stats.norm.logpdf or .pdf",
    "qnorm": "stats.norm.ppf",
    "qchisq": "stats.chi2.ppf",
    **{name: f"np.{name}" for name in ("exp", "log", "sqrt", "diag", "mean", "prod")},
}

# (cause, pattern, advice). A pattern is sought in "Kind: message" followed, on a second line, by
# the student's line of code. The first to match counts, and its groups fill in the advice.
RULES = [
    ("timeout", r"^timeout", "Look for a loop that never ends, or a needlessly fine grid."),
    ("memory", r"^MemoryError", "It ran out of memory. Look for a huge grid or a growing list."),
    ("exit", r"^SystemExit", "Your function ends the program. Use `return`, not `exit`."),
    ("crash", r"^crash:", "Python itself stopped. Look for very deep recursion or a huge array."),
    ("files", r"^too many files:", "Your function need not write any files. Return its result."),
    ("result", r"^unusable result:", "Return just what is asked for, on a grid of modest size."),
    ("syntax", r"^(LoadError|SyntaxError)", "Python cannot run this code until that is mended."),
    ("recursion", r"^RecursionError", "Your function calls itself without end."),
    ("input", r"^(EOFError|StdinNot)", "Nobody can type into `input()` here. Use the arguments."),
    (
        "no return",
        r"^UnusableResult.* None\n",
        "End every path through your function with `return`. Printing a result does not return it.",
    ),
    (
        "whole fit",
        r"^UnusableResult.*OptimizeResult",
        "That is the optimiser's whole result. The best parameters are its `.x`, and the lowest "
        "value its `.fun`.",
    ),
    (
        "unusable result",
        r"^UnusableResult",
        "The rest of this call cannot use that. Return just what the stub lists under 'Returns'.",
    ),
    ("package", r"No module named '(.*?)'", "It needs `{0}`, which is not installed here."),
    (
        "file",
        r"^(FileNotFoundError|PermissionError)",
        "It needs a file, or a permission, that it does not have here. Load the data as the "
        "stub does.",
    ),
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
        r"|ndarray' object has no attribute '(?:i?loc|index|values|\w{1,2})'",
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
        "table index",
        r"^(?:InvalidIndexError|KeyError: (?:\(|-?\d|np\.int)|TypeError.*invalid key)",
        "In pandas, `[...]` looks up a label, not a position, and filtering keeps the old labels. "
        "By position, use `column.iloc[0]` or `table.iloc[:, 0]`.",
    ),
    (
        "column name",
        r"^KeyError: (.*)|DataFrame' object has no attribute ('\w+')",
        "Nothing is called {0}. Names are case-sensitive: `print(table.columns)` lists them.",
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
        r"^TypeError: ([\w.<>]+)\(\) (?:missing \d+ required|takes |got an unexp|got multiple)",
        "`{0}` is called with other arguments than it takes. An optimiser passes all the "
        "parameters as one array.",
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
    ("singular", r"^LinAlgError", "This needs a square matrix that has an inverse."),
    ("domain", r"math domain|expected a positive", "A logarithm or root got a value below zero."),
    ("division", r"^ZeroDivisionError", "Something is divided by zero on this line."),
    (
        "unbound",
        r"^UnboundLocalError.*?'(\w+)'",
        "`{0}` is used before this function gives it a value. If it is also the name of "
        "something outside the function, give the inner one another name.",
    ),
]


def explain(failure: Failure) -> Cause:
    code = failure["frames"][-1] if failure["frames"] else ""
    text = f"{failure['kind']}: {' '.join(failure['message'].split())}\n{code}"
    if undefined := re.match(r"NameError: name '(\w+)'", text):
        return _undefined(undefined[1])
    for name, pattern, advice in RULES:
        if found := re.search(pattern, text):
            return Cause(name, advice.format(*filter(None, found.groups())))
    return Cause("exception", "Run this call yourself, and print the values used on that line.")


def _undefined(name: str) -> Cause:
    if name in FROM_R:
        advice = f"`{name}` is not defined. If you mean R's `{name}`, Python has {FROM_R[name]}."
        return Cause("R name", advice)
    return Cause(
        "undefined name",
        f"`{name}` is not defined. Check its spelling, and that it is an argument, or is "
        "imported or set in code that has been run and that you hand in.",
    )
