"""# The lab: frogs, tadpoles and rabbits

You will fit three models by maximum likelihood, each a step harder than the last, and then say
how sure you are of the third. Part II of the book teaches all that you need.
"""
