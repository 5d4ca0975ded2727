"""# The notes: six problems with one unknown

Each problem has a little code and a short written argument. You will write likelihoods, draw
them, search them, and find out when calculus can check the search. Part I of the book teaches
all that you need.
"""
