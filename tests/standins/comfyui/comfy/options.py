parses_arguments = False


def enable_args_parsing():
    global parses_arguments
    parses_arguments = True
