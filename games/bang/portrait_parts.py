"""The parts that portraits are drawn from, as flat SVG on a square of 100."""

from games.svg import tag

INK, BONE, BRASS = "#2a1a14", "#f6ecd6", "#e9b646"


def shape(outline: str, colour: str, opacity: float = 1) -> str:
    return tag("path", d=outline, fill=colour, **({"opacity": opacity} if opacity < 1 else {}))


def line(course: str, colour: str = INK, width: float = 1.6) -> str:
    return tag("path", d=course, fill="none", stroke=colour, stroke_width=width, stroke_linecap="round")


def dot(x: float, y: float, radius: float, colour: str) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=colour)


def with_mirror_image(left: str) -> str:
    """A part and its mirror image."""
    return left + tag("g", left, transform="matrix(-1 0 0 1 100 0)")


def sky(colour: str, sun: str) -> str:
    mesas = shape("M0 72h7l2-9h9l3 13h58l3-17h11l2 11h5v30H0z", INK, 0.2)
    return shape("M0 0h100v100H0z", colour) + dot(50, 48, 39, sun) + mesas


def coat(colour: str, shirt: str, skin: str) -> str:
    return (
        shape("M9 100q1-16 18-19l14-5h18l14 5q17 3 18 19z", colour)
        + shape("M39 77h22l-5 23H44z", shirt)
        + shape("M42 64h16v14l-8 7-8-7z", skin)
        + shape("M42 66h16v8q-8 7-16 3z", INK, 0.22)
        + with_mirror_image(shape("M40 75l-10 6 4 7-2 3 13 9z", INK, 0.28))
    )


def head(skin: str, *, slim: bool = False) -> str:
    jaw = "q-1 12-11 20-7 4-14 0-10-8-11-20" if slim else "q0 14-9 20-9 5-18 0-9-6-9-20"
    shade = "q-1 12-11 20 7-10 6-22" if slim else "q0 14-9 20 5-10 4-22"
    return (
        with_mirror_image(dot(31.5, 53, 3.8, skin))
        + shape(f"M32 42q0-18 18-18t18 18v11{jaw}z", skin)
        + shape(f"M68 38v15{shade}V34z", INK, 0.13)
        + line("M51 52l2 7q-2 2-5 1", "#0005", 1.3)
    )


def eyes(brow: str = INK, *, frown: float = 2, lashes: bool = False) -> str:
    eye = shape("M37.5 51q4.5-4.5 9 0-4.5 3.5-9 0z", "#fff") + dot(42.4, 50.6, 2, INK)
    lid = line("M35.8 49.2l1.7 1.5q4.5-4.2 9 0" if lashes else "M37.5 50.7q4.5-4 9 0", INK, 1.2)
    return with_mirror_image(
        eye + lid + line(f"M37 {46 - frown / 2}q4-2 9.5 {frown}", brow, 1.3 if lashes else 2.3)
    )


SMIRK = line("M44.5 66q6 2.5 12-1.5", "#5b2a20")
STERN = line("M45 66.5q5-1.5 10 0", "#5b2a20")
GRIN = shape("M41.5 63.5q8.5 2 17 0-2 7-8.5 7t-8.5-7z", BONE) + line("M41 63.3q9 2.4 18 0", INK, 1.2)
LIPS = shape("M44 65.5q3.5-3 6-1.3 2.5-1.7 6 1.3-6 6-12 0z", "#b0232e")
STUBBLE = shape("M32 55q7 9 18 6 11 3 18-6-1 13-9 18-9 5-18 0-8-5-9-18z", INK, 0.2)


def handlebar(colour: str) -> str:
    return with_mirror_image(shape("M50.2 61q-5-2-9 1.5-4 2-6-2 0 8 8 6 5-1 7.2-3z", colour))


def horseshoe(colour: str) -> str:
    return with_mirror_image(shape("M50.2 60.5q-9-1-10.5 5L39 75l4.5 1 .5-10q2-2 6.2-2z", colour))


def beard(colour: str, length: int) -> str:
    chin = f"M31.5 48l3 1q1 12 8 12 7.5-3 15 0 7 0 8-12l3-1q3 {length - 6} -18.5 {length}"
    return shape(f"{chin}-21.5-6-18.5-{length}z", colour)


def sideburns(colour: str) -> str:
    return with_mirror_image(shape("M31 36h7l-3 9 .5 12-3.5-3z", colour))


def mane(colour: str) -> str:
    """Long hair, to go behind the head."""
    return with_mirror_image(shape("M50.2 22q-22 0-23 26-1 12-6 20 1 14 14 16l8-8h7.2z", colour))


def fringe(colour: str) -> str:
    return shape("M30 54q-4-32 20-32t20 32q-5-9-7-18-6 6-26 7-4 4-7 11z", colour)


def braids(colour: str) -> str:
    return with_mirror_image(
        "".join(dot(31 - step * 0.6, 57 + step * 6, 4.4 - step * 0.25, colour) for step in range(6))
    )


def neckerchief(colour: str) -> str:
    return shape("M37 74q13 9 26 0l2 5-15 15-15-15z", colour) + line("M41 81q9 5 18 0", "#0004", 1.2)


def bow_tie(colour: str) -> str:
    return with_mirror_image(shape("M50 84l-9-4v9z", colour)) + dot(50, 84, 2.2, colour)


def bandolier() -> str:
    rounds = "".join(line(f"M{27 + 7 * step} {86 + 3.4 * step}l2-4.5", BRASS, 3) for step in range(6))
    return shape("M25 79l48 22H52L20 87z", "#3b2416") + rounds


_BRIM_SHADOW = shape("M32 36h36v7q-18 3-36 0z", INK, 0.2)


def stetson(colour: str, band: str) -> str:
    return (
        _BRIM_SHADOW
        + shape("M32 34l3-19q2-7 9-4 6 3 12 0 7-3 9 4l3 19z", colour)
        + shape("M56 11q7-3 9 4l3 19h-9z", INK, 0.16)
        + shape("M33.2 26q17 5 33.6 0l1.2 8H32z", band)
        + shape("M9 25q8 7 22 6 19 4 38 0 14 1 22-6-3 16-41 16T9 25z", colour)
        + line("M14 31q10 9 36 9t36-9", "#0003", 1.4)
    )


def gambler(colour: str, band: str) -> str:
    return (
        _BRIM_SHADOW
        + shape("M33 35l2-16q15-5 30 0l2 16z", colour)
        + shape("M34 27q16 3 32 0l1 7H33z", band)
        + shape("M12 36q8-5 21-4 17 3 34 0 13-1 21 4-10 5-38 5t-38-5z", colour)
    )


def bowler(colour: str, band: str) -> str:
    return (
        _BRIM_SHADOW
        + shape("M32 36q-1-23 18-23t18 23z", colour)
        + shape("M32.3 29q17.7 4 35.4 0l.3 7H32z", band)
        + shape("M23 33q27 5 54 0-1 8-27 8t-27-8z", colour)
        + line("M38 23q2-5 7-6", "#fff4", 2)
    )


def top_hat(colour: str, band: str) -> str:
    return (
        _BRIM_SHADOW
        + shape("M34 36L31 7q19-5 38 0l-3 29z", colour)
        + shape("M33 26q17 4 34 0l-1 9H34z", band)
        + shape("M21 32q29 6 58 0-2 9-29 9t-29-9z", colour)
        + line("M37 11l1 11", "#fff3", 2)
    )


def sombrero(colour: str, trim: str) -> str:
    return (
        _BRIM_SHADOW
        + shape("M36 30q4-25 14-25t14 25z", colour)
        + line("M39 21q11 4 22 0", trim, 3)
        + shape("M3 26q47 5 94 0-6 15-47 15T3 26z", colour)
        + line("M14 31l6 4 6-3 6 5 6-4 6 5 6-5 6 5 6-5 6 4 6-5 6 3 6-4", trim)
    )


def headband(colour: str) -> str:
    return shape("M31 35q19-6 38 0v7q-19-5-38 0z", colour) + shape("M68 37l12-5-3 8 5 8-14-6z", colour)


def spectacles(colour: str, glass: str = "#fff3") -> str:
    lens = tag("circle", cx=41.5, cy=51, r=6.2, fill=glass, stroke=colour, stroke_width=1.5)
    return with_mirror_image(lens + line("M47.7 50q1-1 2.3-1M35 50l-3-1", colour, 1.4))


def feather(colour: str) -> str:
    return shape("M63 31q0-20 18-26 3 18-18 26z", colour) + line("M63 31L77 11", "#0005", 1)
