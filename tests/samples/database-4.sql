BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'quest-companion','1','2026-12-29 13:25:03.481010+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'quest-companion','2','2026-12-29 13:25:03.482162+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'quest-companion','3','2026-12-29 13:25:03.482930+00:00');
INSERT INTO "_sqlite_migrations" VALUES(4,'quest-companion','4','2026-12-29 13:25:03.483904+00:00');
CREATE TABLE "actions" (
   "table_id" TEXT,
   "seq" INTEGER,
   "key" TEXT NOT NULL,
   "device" TEXT NOT NULL,
   "actor" INTEGER,
   "time" REAL NOT NULL,
   "undoes" INTEGER,
   "events" TEXT NOT NULL, "command" TEXT,
   PRIMARY KEY ("table_id", "seq")
);
INSERT INTO "actions" VALUES('23068099d6',1,'open','9fd88eddc489128c7c4be132',NULL,1800000000.0,NULL,'[{"event":"table_opened.1","settings":{"edition":"quest","real_dice":false,"map":false,"pause":true,"passage_cost":1,"door_cost":1,"entrance_cost":1,"locked_cost":3,"hidden_cost":3,"ransacked_modifier":-2,"search_looted_out":false,"quest_2":true,"portal_kombat":true,"faster_start":false,"mixed":false,"listening":false,"helper_wins":false,"cards_dealt":3,"tiles":24,"starting_level":1,"winning_level":10,"turn_minutes":0}}]',NULL);
INSERT INTO "actions" VALUES('23068099d6',2,'tap:0','9fd88eddc489128c7c4be132',NULL,1800000000.0,NULL,'[{"event":"player_joined.1","player":1,"name":"Ana","color":"red","level":1,"health":4,"move":3,"gold":300}]','{"verb":"join","fields":{"name":"Ana","color":null,"suggested":null},"clock":[1800000000.0,0.0]}');
INSERT INTO "actions" VALUES('23068099d6',3,'tap:1','9fd88eddc489128c7c4be132',1,1800000000.0,NULL,'[{"event":"player_joined.1","player":2,"name":"Ben","color":"blue","level":1,"health":4,"move":3,"gold":300}]','{"verb":"join","fields":{"name":"Ben","color":null,"suggested":null},"last_id":1,"clock":[1800000000.0,0.0]}');
INSERT INTO "actions" VALUES('23068099d6',4,'tap:2','9fd88eddc489128c7c4be132',1,1800000000.0,NULL,'[{"event":"player_joined.1","player":3,"name":"Cleo","color":"green","level":1,"health":4,"move":3,"gold":300}]','{"verb":"join","fields":{"name":"Cleo","color":null,"suggested":null},"last_id":2,"clock":[1800000000.0,0.0]}');
INSERT INTO "actions" VALUES('23068099d6',5,'tap:3','9fd88eddc489128c7c4be132',1,1800000000.0,NULL,'[{"event":"game_started.1"},{"event":"turn_started.1","player":1}]','{"verb":"start_game","fields":{},"last_id":3,"clock":[1800000000.0,0.0]}');
INSERT INTO "actions" VALUES('23068099d6',6,'tap:4','9fd88eddc489128c7c4be132',1,1800000000.0,NULL,'[{"event":"counter_changed.1","player":1,"counter":"gold","by":500,"cause":"tap"}]','{"verb":"adjust","fields":{"player":1,"counter":"gold","by":500},"last_id":3,"clock":[1800000000.0,0.0]}');
INSERT INTO "actions" VALUES('23068099d6',7,'tap:5','9fd88eddc489128c7c4be132',1,1800000000.0,NULL,'[{"event":"counter_changed.1","player":2,"counter":"level","by":1,"cause":"tap"}]','{"verb":"adjust","fields":{"player":2,"counter":"level","by":1},"last_id":3,"clock":[1800000000.0,0.0]}');
INSERT INTO "actions" VALUES('23068099d6',8,'tap:6','9fd88eddc489128c7c4be132',1,1800000000.0,NULL,'[{"event":"game_ended.1","ending":"called"}]','{"verb":"call_it_a_night","fields":{},"last_id":3,"clock":[1800000000.0,0.0]}');
INSERT INTO "actions" VALUES('1b3c679aaf',1,'row-1','',NULL,1800000000.0,NULL,'[{"event":"table_opened.1","settings":{"edition":"quest","real_dice":false,"map":false,"pause":true,"passage_cost":1,"door_cost":1,"entrance_cost":1,"locked_cost":3,"hidden_cost":3,"ransacked_modifier":-2,"search_looted_out":false,"quest_2":true,"portal_kombat":true,"faster_start":false,"mixed":false,"listening":false,"helper_wins":false,"cards_dealt":3,"tiles":24,"starting_level":1,"winning_level":10,"turn_minutes":0}}]',NULL);
INSERT INTO "actions" VALUES('1b3c679aaf',2,'row-2','',NULL,1800000000.0,NULL,'[{"event":"player_joined.1","player":1,"name":"Ana","color":"red","level":1,"health":4,"move":3,"gold":300}]',NULL);
INSERT INTO "actions" VALUES('1b3c679aaf',3,'row-3','',1,1800000000.0,NULL,'[{"event":"player_joined.1","player":2,"name":"Ben","color":"blue","level":1,"health":4,"move":3,"gold":300}]',NULL);
INSERT INTO "actions" VALUES('1b3c679aaf',4,'row-4','',1,1800000000.0,NULL,'[{"event":"player_joined.1","player":3,"name":"Cleo","color":"green","level":1,"health":4,"move":3,"gold":300}]',NULL);
INSERT INTO "actions" VALUES('1b3c679aaf',5,'row-5','',1,1800000000.0,NULL,'[{"event":"game_started.1"},{"event":"turn_started.1","player":1}]',NULL);
INSERT INTO "actions" VALUES('1b3c679aaf',6,'row-6','',1,1800000000.0,NULL,'[{"event":"counter_changed.1","player":1,"counter":"gold","by":500,"cause":"tap"}]',NULL);
INSERT INTO "actions" VALUES('1b3c679aaf',7,'row-7','',1,1800000000.0,NULL,'[{"event":"counter_changed.1","player":2,"counter":"level","by":1,"cause":"tap"}]',NULL);
INSERT INTO "actions" VALUES('1b3c679aaf',8,'row-8','',1,1800000000.0,NULL,'[{"event":"game_ended.1","ending":"called"}]',NULL);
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
INSERT INTO "digests" VALUES('23068099d6',2,8,'{"identity":"25a23648e56131d0cec7c96ca258031e","edition":"quest","ending":"called","turn":1,"results":[{"player":2,"name":"Ben","color":"blue","level":2,"peak_gold":300},{"player":1,"name":"Ana","color":"red","level":1,"peak_gold":800},{"player":3,"name":"Cleo","color":"green","level":1,"peak_gold":300}],"started":1800000000.0,"variant":[1,10]}');
INSERT INTO "digests" VALUES('1b3c679aaf',2,8,'{"identity":"25a23648e56131d0cec7c96ca258031e","edition":"quest","ending":"called","turn":1,"results":[{"player":2,"name":"Ben","color":"blue","level":2,"peak_gold":300},{"player":1,"name":"Ana","color":"red","level":1,"peak_gold":800},{"player":3,"name":"Cleo","color":"green","level":1,"peak_gold":300}],"started":1800000000.0,"variant":[1,10]}');
CREATE TABLE "hosts" (
   "device" TEXT PRIMARY KEY
);
INSERT INTO "hosts" VALUES('9fd88eddc489128c7c4be132');
CREATE TABLE "seats" (
   "table_id" TEXT,
   "player" INTEGER,
   "device" TEXT,
   PRIMARY KEY ("table_id", "player", "device")
);
INSERT INTO "seats" VALUES('23068099d6',1,'9fd88eddc489128c7c4be132');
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
, "is_copy" INTEGER NOT NULL DEFAULT 0);
INSERT INTO "tables" VALUES('23068099d6','DJA0lXWzkrkt5BHYJTTHJA','C79QE3',1800000000.0,NULL,0);
INSERT INTO "tables" VALUES('1b3c679aaf','PgDPAG074BoRnlovI-CMDQ','RNJYMC',1800000000.0,NULL,1);
CREATE TABLE "visits" (
   "table_id" TEXT,
   "device" TEXT,
   "watching" INTEGER,
   PRIMARY KEY ("table_id", "device")
);
INSERT INTO "visits" VALUES('23068099d6','9fd88eddc489128c7c4be132',0);
INSERT INTO "visits" VALUES('1b3c679aaf','9fd88eddc489128c7c4be132',0);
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
