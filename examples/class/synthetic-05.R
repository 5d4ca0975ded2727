# Synthetic: a model wrote this to show the grader. It is no student's work.
NLL_frogOccupancy <- function(p) {
  -sum(dbinom(c(3, 2, 6), size = 10, prob = p, log = TRUE))
}
