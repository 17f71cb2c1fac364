import torch

disable_weight_init = torch.nn
