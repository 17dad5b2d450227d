"""RapidOCR's three models, each on one core: where words are, which way up, and what they say."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import rapidocr
from numpy.typing import NDArray
from rapidocr.ch_ppocr_rec import TextRecInput

from ravebuilder.platforms import return_freed_memory

Pixels = NDArray[np.uint8]  # rows of blue, green and red
Quad = NDArray[np.float32]  # four corners, clockwise. Once upright, the top left is the first.

_NOT_LATIN = re.compile("[^ -\u017f\u2010-\u2027\u2212▶►]")
_MODELS = {
    "Det": "PP-OCRv6_det_small.onnx",
    "Cls": "ch_ppocr_mobile_v2.0_cls_mobile.onnx",
    "Rec": "PP-OCRv6_rec_small.onnx",
}


@cache
def _engine() -> Any:
    """The models are named by their files, so that none is ever downloaded."""
    folder = Path(rapidocr.__file__).parent / "models"
    params: dict[str, Any] = {f"{k}.model_path": str(folder / name) for k, name in _MODELS.items()}
    params |= {
        "Global.log_level": "error",
        "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        "Det.limit_side_len": 32,  # it enlarges nothing
        "Det.thresh": 0.2,  # or it passes over a lone "DJ"
        "Det.box_thresh": 0.35,
        # A batch is padded to its longest line, and to this width.
        "Rec.rec_batch_num": 1,
        "Rec.rec_img_shape": [3, 48, 96],
    }
    cv2.setNumThreads(1)
    engine = rapidocr.RapidOCR(params=params)
    engine(cv2.putText(np.zeros((64, 192, 3), np.uint8), "Load", (9, 45), 0, 1.4, (255,) * 3, 3))
    return engine


def scaled(image: Pixels, longest: int) -> tuple[Pixels, float]:
    scale = longest / max(image.shape[:2])
    size = [max(round(side * scale), 32) for side in image.shape[1::-1]]
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return cv2.resize(image, size, interpolation=method), scale


def sides(quad: Quad) -> tuple[float, float]:
    """Its mean width and height."""
    top, right, bottom, left = np.linalg.norm(quad - np.roll(quad, -1, 0), axis=1)
    return float(top + bottom) / 2, float(left + right) / 2


def holds(quad: Quad, box: Quad) -> bool:
    return bool(cv2.pointPolygonTest(quad, box.mean(0).tolist(), measureDist=False) >= 0)


def within(quad: Quad, boxes: Sequence[Quad]) -> NDArray[np.float32]:
    """Their corners, as fractions of its width and height."""
    warp = cv2.getPerspectiveTransform(quad, rectangle(0, 0, 1, 1))
    return np.asarray(cv2.perspectiveTransform(np.array(boxes), warp))


def placed(quad: Quad, fractions: Quad) -> Quad:
    """The reverse of `within`."""
    warp = cv2.getPerspectiveTransform(rectangle(0, 0, 1, 1), quad)
    return np.asarray(cv2.perspectiveTransform(fractions[None], warp)[0])


def rectangle(left: float, top: float, right: float, bottom: float) -> Quad:
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], np.float32)


def straightened(image: Pixels, quad: Quad, size: Sequence[int] = (), margin: float = 0) -> Pixels:
    """What the quad holds, and around it a margin of that fraction of the result."""
    width, height = size or [max(round(side), 2) for side in sides(quad)]
    inner = rectangle(margin, margin, 1 - margin, 1 - margin) * np.array([width, height], "f")
    warp = cv2.getPerspectiveTransform(quad, inner)
    options = {"flags": cv2.INTER_CUBIC, "borderMode": cv2.BORDER_REPLICATE}
    flat: Pixels = cv2.warpPerspective(image, warp, (width, height), **options)
    return flat


def find_words(image: Pixels) -> list[Quad]:
    """A box around each run of words. Time and memory grow with the image's area."""
    return_freed_memory()
    boxes = _engine().text_det(image).boxes
    return [] if boxes is None else list(boxes.astype(np.float32))


def upside_down(strips: Sequence[Pixels]) -> float:
    """Above 0 if most of these lines are."""
    votes = _engine().text_cls(list(strips)).cls_res
    lengths = (strip.shape[1] / strip.shape[0] for strip in strips)
    return sum(
        (score - 0.5) * length * (1 if angle == "180" else -1)
        for (angle, score), length in zip(votes, lengths, strict=True)
    )


def read_words(strip: Pixels) -> tuple[str, float]:
    """One line, and the confidence in its least certain letter or digit."""
    read = _engine().text_rec(TextRecInput(strip, return_word_box=True))
    letters = zip(read.txts[0], read.word_results[0].confs, strict=False)
    confidence = min((sure for letter, sure in letters if letter.isalnum()), default=0)
    # A digit in a circle is a digit. A symbol is often read as a Chinese character, and is dropped.
    text = _NOT_LATIN.sub(" ", unicodedata.normalize("NFKC", read.txts[0]))
    return " ".join(text.split()), confidence
