// Starts a seeded episode and returns its sentence. The page then shows only the task's own area,
// and tells `reportReward` how the episode ended.
async ({ name, seed }) => {
  Math.seedrandom(seed);
  core.EPISODE_MAX_TIME = 1000000;
  core.startEpisodeReal();
  while (!WOB_TASK_READY) await new Promise(requestAnimationFrame);

  // Two tasks show part of their sentence as a picture, which BrowserGym puts into words.
  const query = document.getElementById("query");
  if (name === "click-menu-2" && query.firstElementChild) {
    query.firstElementChild.replaceWith(` "${query.firstElementChild.classList[1]}" `);
  }
  if (name === "use-colorwheel-2") {
    const channels = query.children[1].style.backgroundColor.match(/\d+/g);
    query.children[1].replaceWith(` #${channels.map((n) => Number(n).toString(16).padStart(2, "0")).join("")} `);
  }
  const said = core.getUtterance();
  query.replaceChildren();

  core.clearTimer();
  document.body.removeEventListener("click", core.canvasDrawClick);
  const style = document.head.appendChild(document.createElement("style"));
  style.textContent = "#reward-display, #click-canvas, #sync-task-cover { display: none !important; }";

  const end = core.endEpisode;
  core.endEpisode = (...outcome) => {
    end(...outcome);
    reportReward(WOB_RAW_REWARD_GLOBAL);
  };
  return said.utterance ?? said;
};
