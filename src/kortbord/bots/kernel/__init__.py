"""The expert's inner loops: Spardame on bitboards, a learnt policy, and hidden hands.

All of it is plain Python over integers and NumPy arrays, which Numba compiles when it is there.
Nothing here is public, and nothing imports it until an expert or the coach has to search.
"""
