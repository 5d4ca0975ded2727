"""# Beyond the lab: tools for your own data

You will write the tools that make a fit trustworthy: safer searches, simulations that test an
interval, and ways to compare and check models. The last two join up into a small fitter that
takes any likelihood. Part III of the book teaches all that you need.
"""
