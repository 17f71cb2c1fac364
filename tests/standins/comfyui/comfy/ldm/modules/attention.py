from torch.nn.functional import scaled_dot_product_attention


def optimized_attention(query, key, value, heads):
    parts = (part.view(*part.shape[:2], heads, -1).transpose(1, 2) for part in (query, key, value))
    return scaled_dot_product_attention(*parts).transpose(1, 2).reshape(query.shape)
