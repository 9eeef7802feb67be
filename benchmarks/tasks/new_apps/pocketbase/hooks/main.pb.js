// The server keeps its settings and collections in memory, so it is told when the database has been put back.
routerAdd("POST", "/reload", (event) => {
  $app.reloadSettings();
  $app.reloadCachedCollections();
  return event.noContent(204);
});

// Mail and S3 storage are what the dashboard can make the server reach for. A hook that does not go on drops the mail.
onMailerSend(() => {});
onSettingsUpdateRequest((event) => {
  if (event.newSettings.s3.enabled || event.newSettings.backups.s3.enabled) {
    throw new BadRequestError("S3 storage is switched off here.");
  }
  event.next();
});
