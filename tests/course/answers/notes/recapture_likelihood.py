import math

from scipy import special, stats


def right_scipy(N, marked, sampled, recaptured):
    return stats.hypergeom.pmf(recaptured, N, marked, sampled)


def right_roles_exchanged(N, marked, sampled, recaptured):
    return stats.hypergeom(N, sampled, marked).pmf(recaptured)


def right_without_the_constant(N, M, n, r):
    return special.comb(N - M, n - r) / special.comb(N, n)


def right_log_gamma(N, M, n, r):
    top = math.lgamma(N - M + 1) + math.lgamma(N - n + 1)
    return math.exp(top - math.lgamma(N + 1) - math.lgamma(N - M - n + r + 1))


def wrong_as_dhyper(N, marked, sampled, recaptured):
    """order of R"""
    return stats.hypergeom.pmf(recaptured, marked, N - marked, sampled)


def wrong_binomial(N, marked, sampled, recaptured):
    """with replacement"""
    return (marked / N) ** recaptured * (1 - marked / N) ** (sampled - recaptured)


def wrong_floor_division(N, M, n, r):
    """whole division"""
    return math.comb(M, r) * math.comb(N - M, n - r) // math.comb(N, n)
