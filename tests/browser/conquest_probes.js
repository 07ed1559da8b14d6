// Lets the tests of Conquest's 3D table see what WebGL does. It runs before the page's own scripts.

window.probes = { contexts: [], draws: 0 };

const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  if (kind !== "webgl2") return getContext.call(this, kind, options);
  if (probes.withoutWebGL) return null;
  // The picture is kept so that it can be read. Smoothing is left out because software draws it slowly.
  const context = getContext.call(this, kind, { ...options, preserveDrawingBuffer: true, antialias: false });
  probes.contexts.push(context);
  return context;
};

const { drawArrays } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.drawArrays = function (...parameters) {
  probes.draws++;
  drawArrays.apply(this, parameters);
};

/** Waits until five frames in a row have drawn nothing, and gives the number of draws so far. */
probes.settle = async () => {
  for (let quiet = 0; quiet < 5;) {
    const before = probes.draws;
    await new Promise(requestAnimationFrame);
    quiet = probes.draws === before ? quiet + 1 : 0;
  }
  return probes.draws;
};

/** The connected patches among some pixels, each of which is an index into an image's rows. */
function patchesOf(pixels, width) {
  const left = new Set(pixels);
  const patches = [];
  for (const first of left) {
    const patch = [first];
    left.delete(first);
    for (const pixel of patch) {
      patch.push(...[pixel - 1, pixel + 1, pixel - width, pixel + width].filter((next) => left.delete(next)));
    }
    patches.push(patch);
  }
  return patches;
}

/** Reads the dice as a player does: from left to right, by the white pips on their brightly lit tops. */
probes.readDice = () => {
  const dice = document.querySelector(".cq-3d-dice");
  const { width, height } = dice;
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.drawImage(dice, 0, 0);
  const { data } = pen.getImageData(0, 0, width, height);
  const solid = [...Array(width * height).keys()].filter((pixel) => data[4 * pixel + 3] === 255);
  const isWhite = (pixel) => Math.min(...data.subarray(4 * pixel, 4 * pixel + 3)) > 240;
  return patchesOf(solid, width)
    .sort((one, other) => (one[0] % width) - (other[0] % width))
    .map((die) => patchesOf(die.filter(isWhite), width).length);
};
