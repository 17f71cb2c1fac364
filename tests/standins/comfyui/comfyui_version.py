__version__ = "0.0.stand-in"
