TEST_IDS = ()


def generate(i):
    raise NotImplementedError


def is_generated(i):
    return False


def train_id(*a):
    raise NotImplementedError


def train_levels(a, b):
    return a
