// Every call to the server.

import { language, page } from "./page.js";

/** @typedef {{ code: string, message: string, localMessage?: string, status?: number, retryAfter?: number | null }} Problem */

const ROOM = `/api/rooms/${page.code}/`;
const PATIENCE_MS = 6000;
const WAKING_PATIENCE_MS = 2000;
const PING_MS = 15000;

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const skew = page.now - (Date.now() - performance.now() + navigation.responseStart);

/** Deadlines are by the server's clock, which a phone's may be far from. */
export const serverNow = () => Date.now() + skew;

/** A random string. `crypto.randomUUID` is missing on plain HTTP. */
export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

/**
 * A GET, or with a body a POST. It never throws.
 * @param {string} path Under this room's address, unless it starts with a slash.
 * @param {object} [body]
 * @param {boolean} [keepalive] Whether the request goes on after the page has closed.
 * @returns {Promise<{ reply?: any, problem?: Problem }>}
 */
export async function request(path, body, keepalive = false) {
  try {
    const response = await fetch(path.startsWith("/") ? path : ROOM + path, {
      method: body ? "POST" : "GET",
      // Read each time, since signing in on another tab changes it.
      headers: { "X-CSRFToken": document.cookie.match(/\bcsrftoken=(\w+)/)?.[1] ?? "" },
      body: body instanceof URLSearchParams ? body : body && JSON.stringify(body),
      keepalive,
      signal: AbortSignal.timeout(30000),
    });
    const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
    const reply = await (isJson ? response.json() : response.text());
    if (response.ok) return { reply };
    const retryAfter = Number(response.headers.get("Retry-After"));
    if (reply.error) return { problem: { ...reply.error, status: response.status, retryAfter } };
  } catch {
    // A network failure and a proxy's error page both mean that the server was not reached.
  }
  return { problem: { code: "UNREACHABLE", message: "" } };
}

/** @param {object} action What the server plays if this seat's time runs out. */
export const saveDraft = (action) => request("draft", { action }, true);

/**
 * The reply to a GET, which is made again while the server is busy or out of reach. There is no reply
 * if it is refused for good, or is no longer wanted.
 * @param {string} path
 * @param {AbortSignal} unwanted
 */
export async function read(path, unwanted) {
  while (!unwanted.aborted) {
    const { reply, problem } = await request(path);
    if (!problem?.retryAfter && problem?.code !== "UNREACHABLE") return unwanted.aborted ? undefined : reply;
    await new Promise((resume) => setTimeout(resume, 1000 * (problem.retryAfter || 3)));
  }
}

/** The room's socket, which reopens itself for as long as the page lives. */
export class RoomSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #watchdog = 0;
  #retry = 0;

  /** @param {{ onFrame: (frame: any, first: boolean) => void, onDrop: (failures: number) => void }} listener */
  constructor(listener) {
    this.listener = listener;
    const check = () => this.#check();
    setInterval(() => this.send({ type: "ping" }), PING_MS);
    addEventListener("online", check);
    addEventListener("offline", () => this.#drop());
    addEventListener("pageshow", (event) => event.persisted && this.open());
    document.addEventListener("visibilitychange", () => document.hidden || check());
  }

  open() {
    this.#hangUp();
    const address = `${location.origin.replace("http", "ws")}${ROOM}socket?narration=1&lang=${language}`;
    const socket = (this.#socket = new WebSocket(address));
    let first = true;
    this.#expectAnswer(PATIENCE_MS * Math.min(3, 1 + this.#failures));
    socket.onclose = () => this.#drop();
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#watchdog);
      this.#watchdog = this.#failures = 0;
      const wasFirst = first;
      first = false;
      this.listener.onFrame(JSON.parse(data), wasFirst);
    };
  }

  /** @param {object} frame The frame is dropped if the socket is not open. */
  send(frame) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(frame));
    this.#expectAnswer(PATIENCE_MS);
  }

  // A phone that wakes up can hold a socket that looks open and is not.
  #check() {
    if (this.#failures || this.#socket?.readyState !== WebSocket.OPEN) return this.open();
    this.#expectAnswer(WAKING_PATIENCE_MS);
    this.send({ type: "ping" });
  }

  /** @param {number} patience */
  #expectAnswer(patience) {
    this.#watchdog ||= setTimeout(() => this.#drop(), patience);
  }

  #hangUp() {
    clearTimeout(this.#watchdog);
    clearTimeout(this.#retry);
    this.#watchdog = 0;
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
  }

  #drop() {
    this.#hangUp();
    const pause = Math.min(5000, 250 * 2 ** this.#failures++) * (0.5 + Math.random());
    this.#retry = setTimeout(() => this.open(), pause);
    this.listener.onDrop(this.#failures);
  }
}
