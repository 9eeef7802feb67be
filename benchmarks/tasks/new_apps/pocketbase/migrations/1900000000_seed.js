// A made-up bike rental. PocketBase runs this once, before it listens.
migrate((app) => {
  const password = $os.getenv("SEED_PASSWORD");
  const title = (name) => ({ name, type: "text", required: true, presentable: true });
  const choice = (name, ...values) => ({ name, type: "select", maxSelect: 1, values });
  const amount = (name, max) => ({ name, type: "number", min: 0, max });
  const flag = (name) => ({ name, type: "bool" });
  const link = (name, to) => ({ name, type: "relation", maxSelect: 1, required: true, collectionId: to.id });
  const unique = (table, column) => [`CREATE UNIQUE INDEX idx_${table} ON ${table} (${column})`];
  const create = (name, fields, indexes = []) => {
    const collection = new Collection({ type: "base", name, fields, indexes });
    app.save(collection);
    return collection;
  };
  // Ids are fixed, such as bike00000000003, so that a task can start on a record.
  const id = (prefix, number) => prefix + String(number).padStart(15 - prefix.length, "0");
  const fill = (collection, prefix, columns, rows) =>
    rows.forEach((row, index) => {
      const record = new Record(collection, { id: id(prefix, index + 1) });
      columns.forEach((column, place) => record.set(column, row[place]));
      app.save(record);
    });

  const settings = app.settings();
  settings.meta.appName = "Spoke Rentals";
  app.save(settings);

  const superusers = app.findCollectionByNameOrId("_superusers");
  superusers.authAlert.enabled = false;
  app.save(superusers);
  fill(superusers, "admin", ["email", "password"], [["admin@example.org", password]]);

  fill(app.findCollectionByNameOrId("users"), "user", ["name", "email", "verified", "password"], [
    ["Nora Quist", "nora.quist@example.org", true, password],
    ["Nora Quinn", "nora.quinn@example.org", false, password],
    ["Idris Bello", "idris@example.org", false, password],
    ["周晓雯", "xiaowen@example.org", true, password],
    ["周晓文", "xiaowen.zhou@example.org", true, password],
  ]);

  const stations = create("stations", [title("name"), amount("docks"), flag("open")]);
  fill(stations, "stat", ["name", "docks", "open"], [
    ["Harbour East", 12, true],
    ["Harbour West", 10, true],
    ["Old Mill", 8, true],
    ["University", 24, true],
    ["西湖北门", 16, true],
    ["西湖南门", 16, true],
  ]);

  const bikes = create(
    "bikes",
    [
      title("code"),
      { name: "model", type: "text" },
      choice("status", "available", "rented", "workshop", "retired"),
      amount("daily_rate"),
      flag("electric"),
      link("station", stations),
    ],
    unique("bikes", "code"),
  );
  fill(bikes, "bike", ["code", "model", "status", "daily_rate", "electric", "station"], [
    ["BK-101", "City Cruiser", "available", 14, false, id("stat", 1)],
    ["BK-110", "City Cruiser", "rented", 14, false, id("stat", 2)],
    ["BK-117", "Trail Fox", "available", 22, false, id("stat", 3)],
    ["BK-171", "Trail Fox", "workshop", 22, false, id("stat", 3)],
    ["BK-204", "Volt Commuter", "available", 30, true, id("stat", 4)],
    ["BK-240", "Volt Cargo", "rented", 38, true, id("stat", 1)],
    ["BK-305", "Tandem Duo", "available", 35, false, id("stat", 5)],
    ["BK-350", "Junior 20", "workshop", 9, false, id("stat", 6)],
  ]);

  const repairs = create("repairs", [
    title("problem"),
    link("bike", bikes),
    choice("priority", "low", "normal", "urgent"),
    amount("cost"),
    flag("done"),
  ]);
  fill(repairs, "repair", ["problem", "bike", "priority", "cost", "done"], [
    ["Flat rear tyre", id("bike", 4), "normal", 12, false],
    ["Flat rear tyre", id("bike", 8), "normal", 12, false],
    ["Brake cable frayed", id("bike", 4), "low", 18, false],
    ["Bell missing", id("bike", 1), "low", 4, true],
    ["链条异响", id("bike", 7), "low", 0, false],
  ]);

  const coupons = create("coupons", [title("code"), amount("percent", 50), flag("active")], unique("coupons", "code"));
  fill(coupons, "coupon", ["code", "percent", "active"], [
    ["SPRING10", 10, true],
    ["SPRING15", 15, true],
    ["STUDENT", 20, true],
    ["STUDENT-OLD", 25, false],
    ["TEST1", 5, false],
    ["TEST2", 5, false],
  ]);
});
