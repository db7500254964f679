"""What single and vector environments share: a native batch of games, and its spaces."""

import numbers
import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Literal

import numpy as np
from gymnasium import error, logger, spaces
from numpy.typing import NDArray

from gridfall import _native
from gridfall.match3 import Level

Arrays = dict[str, Any]
Frame = str | NDArray[np.uint8]
MakeBatch = Callable[[dict[str, Any]], _native.Batch]

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 10}

_DTYPES: dict[str, Any] = {"u8": np.uint8, "i32": np.int32, "f32": np.float32}

# Pixels below the first frame, for notes that come to wrap.
_SPARE_HEIGHT = 32
# Video encoders want sides that are multiples of this.
_BLOCK = 16


def _space(element: str, shape: list[int], high: int) -> spaces.Space[Any]:
    if element in _DTYPES:
        return spaces.Box(0, high, tuple(shape), _DTYPES[element])
    return spaces.MultiDiscrete(np.full(shape, high + 1)) if shape else spaces.Discrete(high + 1)


def _engine_seed(seed: object) -> int:
    """Gymnasium takes seeds of any size. Those beyond the engine's 64 bits are hashed."""
    if not isinstance(seed, numbers.Integral):
        raise TypeError(f"a seed must be an integer, not {seed!r}")
    if int(seed) < 2**64:
        return int(seed)
    return int(np.random.SeedSequence(int(seed)).generate_state(1, np.uint64)[0])


def _for_sampling(info: Arrays) -> Arrays:
    """Gives the mask the one type that `Discrete.sample` takes."""
    info["action_mask"] = info["action_mask"].view(np.int8)
    return info


class Base:
    """A batch of games that can be pickled."""

    render_mode: str | None
    _game: Callable[..., MakeBatch]
    _find_level: Callable[[Any], Level] | None = None
    _np_random_seed: int | None

    def _open(
        self,
        settings: dict[str, Any],
        /,
        *,
        render_mode: str | None = None,
        on_masked: Literal["ignore", "terminate"] = "ignore",
        masked_reward: float = 0.0,
        **options: Any,
    ) -> tuple[spaces.Dict, spaces.Space[Any]]:
        """Makes the batch, and returns one game's observation and action spaces."""
        if render_mode not in (None, *METADATA["render_modes"]):
            raise ValueError(f'render_mode must be "ansi" or "rgb_array", not {render_mode!r}')
        self.render_mode = render_mode
        settings = {**settings, "on_masked": on_masked, "masked_reward": masked_reward}
        self._make = partial(self._game(**options), settings)
        self._batch = self._make()
        self._started = False
        self._frame_size: tuple[int, ...] = ()
        parts = {part[0]: _space(*part[1:]) for part in self._batch.spaces()}
        return spaces.Dict(parts), spaces.Discrete(self._batch.actions())

    def _games(self) -> _native.Batch:
        if not self._started:
            raise error.ResetNeeded("call reset first, for every environment")
        return self._batch

    def _first_seed(self) -> int:
        """The seed of a first reset that names none: `np_random_seed`, if that was ever read."""
        known = self._np_random_seed
        # Gymnasium sets it to -1 for a generator whose seed it doesn't know.
        return secrets.randbits(63) if known is None or known < 0 else known

    def _level(self, options: Mapping[str, Any] | None, *others: str) -> Level | None:
        """The level that the `options` of a reset choose. Any option but `others` is refused."""
        known = [*others, "level"] if self._find_level else others
        for name in options or {}:
            if name not in known:
                takes = ", ".join(map(repr, known)) or "none"
                raise ValueError(f"reset has no option {name!r}; it takes {takes}")
        given = (options or {}).get("level")
        return self._find_level(given) if self._find_level and given is not None else None

    def _reset(
        self, seeds: Sequence[int | None], chosen: NDArray[np.bool_], level: Level | None = None
    ) -> tuple[Arrays, Arrays]:
        if not chosen.all():
            self._games()
        dealt = [None if seed is None else _engine_seed(seed) for seed in seeds]
        observation, _, info = self._batch.reset(dealt, chosen, level)
        self._started = True
        return observation, _for_sampling(info)

    def _step(self, actions: NDArray[np.int64]) -> tuple[Arrays, Arrays, Arrays]:
        observation, results, info = self._games().step(actions)
        return observation, results, _for_sampling(info)

    def _frames(self) -> list[Frame] | None:
        if self.render_mode is None:
            logger.warn("render draws nothing without a render_mode")
            return None
        scenes = self._games().scenes()
        if self.render_mode == "ansi":
            return [scene.to_ansi() for scene in scenes]
        return [self._fit(scene.to_rgb()) for scene in scenes]

    def _fit(self, picture: NDArray[np.uint8]) -> NDArray[np.uint8]:
        """Gives all frames one size, as a video needs, however long their notes grow."""
        if not self._frame_size:
            sides = (picture.shape[0] + _SPARE_HEIGHT, picture.shape[1])
            self._frame_size = tuple(side + -side % _BLOCK for side in sides)
        frame = np.full((*self._frame_size, 3), picture[0, 0])
        picture = picture[: frame.shape[0], : frame.shape[1]]
        frame[: picture.shape[0], : picture.shape[1]] = picture
        return frame

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_batch": self._batch.save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._batch = self._make()
        self._batch.load(state["_batch"])
