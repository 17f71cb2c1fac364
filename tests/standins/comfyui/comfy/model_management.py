import torch

from comfy.cli_args import args


def get_torch_device():
    return torch.device("cpu") if args.cpu else torch.device(torch.cuda.current_device())
