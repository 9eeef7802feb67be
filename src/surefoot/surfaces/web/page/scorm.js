// What a course has reported to its SCORM host. This only ever gets values.

const SCORM_VERSIONS = [
  ["API_1484_11", "GetValue", "Terminate", ["completion_status", "success_status", "score.raw"]],
  ["API", "LMSGetValue", "LMSFinish", ["core.lesson_status", "core.score.raw"]],
];
const partingReports = new WeakMap();

/** The statuses and then the score, if this window or the one that opened it is a host. */
function courseReport() {
  for (const host of [window, window.opener])
    for (const [name, get, end, keys] of SCORM_VERSIONS) {
      const read = (api) => keys.map((key) => `${api[get](`cmi.${key}`)}`);
      const api = unlessRefused(() => host[name]);
      if (typeof api?.[get] !== "function") continue;
      // Some courses report only as they end the session, and after that the host gives no values.
      if (!partingReports.has(api))
        hook(api, end, (original, self, args) => {
          const parting = unlessRefused(() => read(api));
          if (parting?.[0]) partingReports.set(api, parting);
          return Reflect.apply(original, self, args);
        });
      const report = unlessRefused(() => read(api));
      if (report?.[0] || !partingReports.has(api)) partingReports.set(api, null);
      return partingReports.get(api) ?? report;
    }
  return null;
}

/** An opener may be missing or another site's, and a host may throw. */
function unlessRefused(attempt) {
  try {
    return attempt();
  } catch {
    return null;
  }
}
