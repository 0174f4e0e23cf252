"""train.py OUT EPOCHS CHECK.npz SAMPLES.npz...: trains the network of vision/labels/recogniser.c. After each
epoch it writes the weights, and reports on the strips of CHECK.npz."""

import random
import sys
from pathlib import Path

import numpy as np
import torch
from samples import NO_NUMBER, ROWS
from torch import Tensor, nn

NO_SYMBOL, OTHER_SYMBOL, SYMBOLS = 10, 11, 12
PAPER, INK, WEIGHT_ONE = 64, 192, 2048
BATCH, RATE = 96, 0.003

# Strips of one width, and what each shows.
Batch = tuple[Tensor, list[list[int]]]


def make_network() -> nn.Sequential:
    def layer(inputs: int, outputs: int, rows: int, pooled: bool) -> list[nn.Module]:
        convolution = nn.Conv2d(inputs, outputs, (rows, 3), padding=(int(pooled), 1), bias=False)
        return [convolution, nn.BatchNorm2d(outputs, momentum=0.01), *[nn.MaxPool2d(2)] * pooled, nn.ReLU()]

    hidden = layer(1, 16, 3, True) + layer(16, 32, 3, True)
    hidden += layer(32, 64, ROWS // 4, False) + layer(64, 64, 1, False)
    return nn.Sequential(*hidden, nn.Conv2d(64, SYMBOLS, 1))


def batches(files: list[str]) -> list[Batch]:
    made = []
    for file in files:
        with np.load(file) as stored:
            truths, widths, images = stored["truths"], stored["widths"], stored["images"]
        for width in np.unique(widths):
            rows = np.random.permutation(np.flatnonzero(widths == width))
            for part in np.array_split(rows, len(rows) // BATCH + 1):
                shown = [[OTHER_SYMBOL] if n == NO_NUMBER else list(map(int, str(n))) for n in truths[part]]
                if len(part) >= 8:
                    made.append((torch.from_numpy(images[part, None, :, :width]), shown))
    random.shuffle(made)
    return made


def losses(network: nn.Module, batch: Batch) -> Tensor:
    images, shown = batch
    inputs = ((images.float() - PAPER) / (INK - PAPER)).contiguous(memory_format=torch.channels_last)
    frames = network(inputs)[:, :, 0].permute(2, 0, 1).log_softmax(2)
    symbols = torch.tensor([symbol for each in shown for symbol in each])
    lengths = [len(frames)] * len(shown), [len(each) for each in shown]
    spelling = nn.functional.ctc_loss(frames, symbols, *lengths, NO_SYMBOL, "none", zero_infinity=True)
    # A frame sees only its surroundings, so one that objects is enough to make a strip no number.
    chances = frames.exp()
    as_number = (1 - chances[:, :, OTHER_SYMBOL]).prod(0) - chances[:, :, NO_SYMBOL].prod(0)
    is_number = torch.tensor([each != [OTHER_SYMBOL] for each in shown])
    return torch.where(is_number, spelling, -(1 - as_number).clamp(1e-6).log())


def export(network: nn.Sequential, path: Path) -> None:
    """Each normalisation is folded into the convolution before it."""
    parts = []
    for module, following in zip(network, [*network[1:], None], strict=True):
        if isinstance(module, nn.Conv2d):
            fused = nn.utils.fuse_conv_bn_eval(module, following) if following else module
            parts += [fused.weight.permute(2, 3, 1, 0).flatten(), fused.bias]
    weights = (torch.cat(parts).detach() * WEIGHT_ONE).round()
    assert weights.abs().max() < 2**15
    path.write_bytes(weights.numpy().astype("<i2").tobytes())


def report(network: nn.Module, checks: list[Batch]) -> str:
    with torch.no_grad():
        missed = torch.cat([losses(network, batch) for batch in checks]) > np.log(2)
    is_number = torch.tensor([each != [OTHER_SYMBOL] for _, shown in checks for each in shown])
    numbers, others = missed[is_number].float().mean(), missed[~is_number].float().mean()
    return f"{numbers:.2%} of numbers and {others:.2%} of other strips get less than half"


def main(out: str, epochs: str, check: str, *files: str) -> None:
    random.seed(0)
    np.random.seed(0)
    torch.manual_seed(0)
    network = make_network().to(memory_format=torch.channels_last)
    checks, steps = batches([check]), int(epochs) * len(batches(list(files)))
    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, steps + 1, pct_start=0.1)
    for epoch in range(int(epochs)):
        # A batch has strips of one width, so its statistics are biased. They only start training off.
        network.train(epoch == 0)
        for batch in batches(list(files)):
            optimiser.zero_grad()
            (losses(network, batch).sum() / BATCH).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 2)
            optimiser.step()
            schedule.step()
        network.eval()
        export(network, Path(out))
        print(f"epoch {epoch + 1}: {report(network, checks)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
