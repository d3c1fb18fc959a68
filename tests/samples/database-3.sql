BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'quest-companion','1','2026-12-26 17:24:20.743775+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'quest-companion','2','2026-12-26 17:24:20.745436+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'quest-companion','3','2026-12-26 17:24:20.746480+00:00');
CREATE TABLE "actions" (
   "table_id" TEXT,
   "seq" INTEGER,
   "key" TEXT NOT NULL,
   "device" TEXT NOT NULL,
   "actor" INTEGER,
   "time" REAL NOT NULL,
   "undoes" INTEGER,
   "events" TEXT NOT NULL,
   PRIMARY KEY ("table_id", "seq")
);
INSERT INTO "actions" VALUES('b30659201f',1,'row-1','',NULL,1800000000.0,NULL,'[{"event":"table_opened.1","settings":{"edition":"munchkin"}}]');
INSERT INTO "actions" VALUES('b30659201f',2,'row-2','',NULL,1800000010.0,NULL,'[{"event":"player_joined.1","player":1,"name":"Ana","color":"red","level":1,"health":1,"move":0,"gold":0}]');
INSERT INTO "actions" VALUES('b30659201f',3,'row-3','',NULL,1800000020.0,NULL,'[{"event":"settings_changed.1","settings":{"starting_level":4,"winning_level":20,"turn_minutes":2}}]');
INSERT INTO "actions" VALUES('b30659201f',4,'row-4','',NULL,1800000030.0,NULL,'[{"event":"player_joined.1","player":2,"name":"Ben","color":"blue","level":4,"health":1,"move":0,"gold":0}]');
INSERT INTO "actions" VALUES('b30659201f',5,'row-5','',NULL,1800000040.0,NULL,'[{"event":"player_joined.1","player":3,"name":"Cloe","color":"green","level":4,"health":1,"move":0,"gold":0}]');
INSERT INTO "actions" VALUES('b30659201f',6,'row-6','',NULL,1800000050.0,NULL,'[{"event":"finish_set.1","time":1800000600}]');
INSERT INTO "actions" VALUES('b30659201f',7,'row-7','',NULL,1800000060.0,NULL,'[{"event":"game_started.1"},{"event":"player_outfitted.1","player":1,"health":1,"move":0,"gold":0,"level":4},{"event":"turn_started.1","player":1}]');
INSERT INTO "actions" VALUES('b30659201f',8,'row-8','',NULL,1800000070.0,NULL,'[{"event":"counter_changed.1","player":2,"counter":"level","by":7,"cause":"tap"}]');
INSERT INTO "actions" VALUES('b30659201f',9,'row-9','',NULL,1800000080.0,NULL,'[{"event":"break_began.1"}]');
INSERT INTO "actions" VALUES('b30659201f',10,'row-10','',NULL,1800000500.0,NULL,'[{"event":"break_ended.1"}]');
INSERT INTO "actions" VALUES('b30659201f',11,'row-11','',NULL,1800000510.0,NULL,'[{"event":"player_left.1","player":3}]');
INSERT INTO "actions" VALUES('b30659201f',12,'row-12','',NULL,1800000590.0,NULL,'[{"event":"turn_ended.1","player":1},{"event":"turn_started.1","player":2},{"event":"last_round_called.1"}]');
INSERT INTO "actions" VALUES('b30659201f',13,'row-13','',NULL,1800000600.0,NULL,'[{"event":"turn_ended.1","player":2},{"event":"game_ended.1","ending":"points","winners":[2]}]');
INSERT INTO "actions" VALUES('b30659201f',14,'row-14','',NULL,1800000700.0,NULL,'[{"event":"leaver_renamed.1","player":3,"name":"Cleo"}]');
CREATE TABLE "box" (
   "game" TEXT,
   "kind" TEXT,
   "key" TEXT,
   "card" TEXT NOT NULL,
   PRIMARY KEY ("game", "kind", "key")
);
CREATE TABLE "digests" (
   "table_id" TEXT PRIMARY KEY,
   "version" INTEGER,
   "length" INTEGER,
   "digest" TEXT
);
INSERT INTO "digests" VALUES('b30659201f',1,14,'{"identity":"51e0b17f2ec18dae16b176ab202c1a40","edition":"munchkin","ending":"points","turn":2,"results":[{"player":2,"name":"Ben","color":"blue","level":11,"won":true},{"player":1,"name":"Ana","color":"red","level":4},{"player":3,"name":"Cleo","color":"green","level":4,"left":true}],"started":1800000060.0,"variant":[4,20]}');
CREATE TABLE "hosts" (
   "device" TEXT PRIMARY KEY
);
CREATE TABLE "seats" (
   "table_id" TEXT,
   "player" INTEGER,
   "device" TEXT,
   PRIMARY KEY ("table_id", "player", "device")
);
CREATE TABLE "settings" (
   "name" TEXT PRIMARY KEY,
   "value" TEXT
);
INSERT INTO "settings" VALUES('host_secret','sample-host-secret');
CREATE TABLE "tables" (
   "id" TEXT PRIMARY KEY,
   "secret" TEXT NOT NULL,
   "code" TEXT NOT NULL,
   "opened" REAL NOT NULL,
   "rematch" TEXT
);
INSERT INTO "tables" VALUES('b30659201f','sample-table-secret','ACDEFH',1800000000.0,NULL);
CREATE TABLE "visits" (
   "table_id" TEXT,
   "device" TEXT,
   "watching" INTEGER,
   PRIMARY KEY ("table_id", "device")
);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE UNIQUE INDEX "idx_tables_secret"
    ON "tables" ("secret");
CREATE UNIQUE INDEX "idx_tables_code"
    ON "tables" ("code");
CREATE UNIQUE INDEX "idx_actions_table_id_key"
    ON "actions" ("table_id", "key");
CREATE INDEX "idx_visits_device"
    ON "visits" ("device");
COMMIT;
