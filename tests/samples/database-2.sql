BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'quest-companion','1','2026-12-25 10:40:22.022057+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'quest-companion','2','2026-12-26 09:41:18.873335+00:00');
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
INSERT INTO "actions" VALUES('4961bba5c3',1,'open','',NULL,1800000000.0,NULL,'[{"event":"table_opened.1","settings":{"edition":"quest","real_dice":false,"map":false,"pause":true,"passage_cost":1,"door_cost":1,"entrance_cost":1,"locked_cost":3,"hidden_cost":3,"ransacked_modifier":-2,"search_looted_out":false,"quest_2":true,"portal_kombat":true,"faster_start":false,"mixed":false,"listening":false,"helper_wins":false,"cards_dealt":3}}]');
INSERT INTO "actions" VALUES('4961bba5c3',2,'tap:0','cdd59d443c2c9baecbceba80',NULL,1800000000.0,NULL,'[{"event":"player_joined.1","player":1,"name":"Ana","color":"red","level":1,"health":4,"move":3,"gold":300}]');
INSERT INTO "actions" VALUES('4961bba5c3',3,'tap:1','cdd59d443c2c9baecbceba80',1,1800000000.0,NULL,'[{"event":"player_joined.1","player":2,"name":"Zoë","color":"blue","level":1,"health":4,"move":3,"gold":300}]');
INSERT INTO "actions" VALUES('4961bba5c3',4,'tap:2','cdd59d443c2c9baecbceba80',1,1800000000.0,NULL,'[{"event":"game_started.1"},{"event":"turn_started.1","player":1}]');
INSERT INTO "actions" VALUES('4961bba5c3',5,'tap:3','cdd59d443c2c9baecbceba80',1,1800000000.0,NULL,'[{"event":"counter_changed.1","player":1,"counter":"gold","by":500,"cause":"tap"}]');
INSERT INTO "actions" VALUES('4961bba5c3',6,'tap:4','cdd59d443c2c9baecbceba80',1,1800000000.0,NULL,'[{"event":"counter_changed.1","player":2,"counter":"gold","by":100,"cause":"tap"}]');
INSERT INTO "actions" VALUES('4961bba5c3',7,'tap:5','cdd59d443c2c9baecbceba80',1,1800000000.0,6,'[]');
INSERT INTO "actions" VALUES('4961bba5c3',8,'tap:6','cdd59d443c2c9baecbceba80',1,1800000000.0,NULL,'[{"event":"monster_drawn.1","cause":"tap"},{"event":"monster_die_rolled.1","purpose":"owner","color":"blue"},{"event":"cards_owed.1","id":3,"player":2,"deck":"dxm","count":1,"cause":"monster_die"},{"event":"monster_appeared.1","monster":4,"color":"blue","cause":"tap","facts":{"dice":1}},{"event":"fight_began.1","player":1,"monsters":[4],"rolled":"blue"}]');
INSERT INTO "actions" VALUES('4961bba5c3',9,'tap:7','cdd59d443c2c9baecbceba80',1,1800000000.0,NULL,'[{"event":"monster_edited.1","monster":4,"facts":{"level":4}},{"event":"fight_counted.1"}]');
CREATE TABLE "box" (
   "game" TEXT,
   "kind" TEXT,
   "key" TEXT,
   "card" TEXT NOT NULL,
   PRIMARY KEY ("game", "kind", "key")
);
INSERT INTO "box" VALUES('quest','monster','moldy loaf','{"name":"Moldy Loaf","level":1,"dice":1,"footprints":[]}');
INSERT INTO "box" VALUES('quest','monster','tax gnome','{"name":"Tax Gnome","level":8,"dice":2,"treasures":3,"fearsome":true,"undead":true,"footprints":["fast"],"passes":["locked","wall"],"smashes":true,"size":"small","note":"+3 against Thieves"}');
INSERT INTO "box" VALUES('quest','room','café','{"name":"Café","arrows":{"green":"none","red":"east"},"good":["elf"],"bad":["everyone"],"search":-1,"no_search":true,"deal":"Soup for 100","sunlit":true}');
INSERT INTO "box" VALUES('munchkin','monster','sock eater','{"name":"Sock Eater","level":2,"treasures":1}');
CREATE TABLE "hosts" (
   "device" TEXT PRIMARY KEY
);
INSERT INTO "hosts" VALUES('cdd59d443c2c9baecbceba80');
CREATE TABLE "seats" (
   "table_id" TEXT,
   "player" INTEGER,
   "device" TEXT,
   PRIMARY KEY ("table_id", "player", "device")
);
INSERT INTO "seats" VALUES('4961bba5c3',1,'cdd59d443c2c9baecbceba80');
CREATE TABLE "settings" (
   "name" TEXT PRIMARY KEY,
   "value" TEXT
);
INSERT INTO "settings" VALUES('host_secret','sample-host-secret');
INSERT INTO "settings" VALUES('box_filled_from_games','1');
CREATE TABLE "tables" (
   "id" TEXT PRIMARY KEY,
   "secret" TEXT NOT NULL,
   "code" TEXT NOT NULL,
   "opened" REAL NOT NULL,
   "rematch" TEXT
);
INSERT INTO "tables" VALUES('4961bba5c3','sample-table-secret','ACDEFH',1800000000.0,NULL);
CREATE TABLE "visits" (
   "table_id" TEXT,
   "device" TEXT,
   "watching" INTEGER,
   PRIMARY KEY ("table_id", "device")
);
INSERT INTO "visits" VALUES('4961bba5c3','cdd59d443c2c9baecbceba80',0);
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
