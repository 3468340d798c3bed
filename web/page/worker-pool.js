// Runs jobs in Web Workers, and decides when each may start.
//
// Shared memory would need special headers from the server, so a busy worker is cancelled by being terminated.
// Chromium lets it run on for up to two seconds, so new jobs wait when cancelled ones would pile up.

/**
 * @typedef {object} Job
 * @property {import("./thinking.js").Request} request
 * @property {(news: string) => void} onNews
 * @property {() => void} onError
 */

/** @typedef {{ worker: Worker, lockName: string }} Member */

const LONGEST_STOP_MS = 2000;
/** Longer than the gap between the repeats of a held key. */
const QUIET_MS = 150;

/** @type {Set<Job>} */
const waiting = new Set();
/** @type {Map<Job, Member>} */
const running = new Map();
/** @type {Member[]} */
const idle = [];

/** Goes up with each job. Cancels in the same round count as one, as when a review with several workers is closed. */
let round = 0;
/** @type {Map<Member, number>} Terminated workers that may still be running, with the round of their cancel. */
const stopping = new Map();
/** @type {Set<number>} The rounds with a cancel since the last quiet spell. */
const recentCancels = new Set();
let quietTimer = 0;

function mayStart() {
  // While cancels come in quick succession, the next job would most likely be cancelled too.
  if (recentCancels.size > 1) return false;
  // The app itself limits how many jobs it wants at once.
  if (stopping.size === 0) return true;
  const isSingleCancel = new Set(stopping.values()).size === 1;
  return isSingleCancel && running.size + stopping.size < navigator.hardwareConcurrency;
}

function startWaiting() {
  for (const job of waiting) {
    if (!mayStart()) return;
    waiting.delete(job);
    start(job);
  }
}

/** @returns {Member} */
function newMember() {
  // Random, because all tabs share the names of locks.
  const lockName = `quartet worker ${Math.random()}`;
  return { worker: new Worker(new URL("worker.js", import.meta.url), { type: "module", name: lockName }), lockName };
}

/** @param {Job} job */
function start(job) {
  const member = idle.pop() ?? newMember();
  const { worker } = member;
  running.set(job, member);
  worker.onerror = () => {
    running.delete(job);
    terminate(worker);
    job.onError();
    startWaiting();
  };
  worker.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
    if (JSON.parse(data).is_final) {
      running.delete(job);
      idle.push(member);
      startWaiting();
    }
    job.onNews(data);
  };
  worker.postMessage(job.request);
}

/** @param {Worker} worker */
function terminate(worker) {
  worker.onmessage = worker.onerror = null;
  worker.terminate();
}

/**
 * Resolves when a terminated worker has really ended. No event says so, but the lock that it held comes free.
 * @param {Member} member
 * @returns {Promise<void>}
 */
function ended({ lockName }) {
  return new Promise((resolve) => {
    // There are no locks over plain HTTP, or where storage is blocked.
    setTimeout(resolve, LONGEST_STOP_MS);
    navigator.locks?.request(lockName, () => resolve()).catch(() => {});
  });
}

/** @param {Member} member */
async function stop(member) {
  terminate(member.worker);
  stopping.set(member, round);
  await ended(member);
  stopping.delete(member);
  startWaiting();
}

function noteCancel() {
  recentCancels.add(round);
  clearTimeout(quietTimer);
  quietTimer = setTimeout(() => {
    recentCancels.clear();
    startWaiting();
  }, QUIET_MS);
}

/** @param {Job} job */
export function submit(job) {
  round++;
  waiting.add(job);
  startWaiting();
}

/** @param {Job} job One that has finished is left as it is. */
export function cancel(job) {
  const member = running.get(job);
  if (waiting.delete(job) || running.delete(job)) noteCancel();
  if (member) void stop(member);
}
