BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE calls (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	run_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	live BOOLEAN NOT NULL, 
	business_id TEXT NOT NULL, 
	phone TEXT NOT NULL, 
	state TEXT NOT NULL, 
	"key" TEXT, 
	request TEXT, 
	account TEXT, 
	provider_id TEXT, 
	tries INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	cancel_answered BOOLEAN NOT NULL, 
	claim TEXT, 
	lease_until DOUBLE, 
	due_at DOUBLE, 
	started_at DOUBLE NOT NULL, 
	sent_at DOUBLE, 
	ended_at DOUBLE, 
	progress TEXT, 
	verdict TEXT, 
	judgement TEXT, 
	resolution TEXT, 
	earlier_at DOUBLE, 
	earlier_id INTEGER, 
	transcript TEXT, 
	attempt INTEGER DEFAULT '1' NOT NULL, 
	provider TEXT, 
	touched_at DOUBLE, 
	trouble TEXT, 
	hang_up TEXT, 
	report TEXT, 
	late BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT uq_calls_attempt UNIQUE (run_id, position, attempt), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE, 
	UNIQUE ("key"), 
	FOREIGN KEY(earlier_id) REFERENCES calls (id) ON DELETE SET NULL
);
INSERT INTO "calls" VALUES(1,'447ef4a852',0,0,'node/900000001193','+493023125123','final','muster-c113ded93c018093d92fe3cda6b89fe5',NULL,NULL,'9992383a24ae9be4',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'no_fit','{"verdict":"no_fit","reason":"no_appointments","explanation":{"key":"verdicts.value","values":{"value":{"text":{"de":"Vergibt dafür zurzeit keine Termine.","en":"Is not taking appointments for this."}}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","committed":"no","available":"no","concession":"none"},"facts":[{"name":"available","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Vergibt Termine","en":"Takes appointments"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.no","values":{}}}},"quote":"Nein, wir nehmen zurzeit leider niemanden auf.","standing":"heard","doubt":null}],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"available":{"value":"no","standing":"heard"},"concession":{"value":"none","standing":"reported"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Zahnarztpraxis Dr. Zahnfee, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und möchte einen Termin; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Kontrolle, bitte. Nehmen Sie noch jemanden auf?","offset_seconds":12,"cut_short":false},{"speaker":"business","text":"Nein, wir nehmen zurzeit leider niemanden auf.","offset_seconds":16,"cut_short":false},{"speaker":"agent","text":"Das passt leider nicht. Es ist also nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":19,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","available":"no","date":"unknown","time":"unknown","covered":"unknown","price":"unknown","price_kind":"unknown","currency":"unknown","committed":"no","concession":"none","slots":"unknown","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(2,'447ef4a852',1,0,'node/900000001194','+493023125124','final','muster-afb2ef731939c2d9f4d38bc085ff6157',NULL,NULL,'86d2a16b7fdebe76',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'no_fit','{"verdict":"no_fit","reason":"wrong_day","explanation":{"key":"verdicts.why.outside","values":{"label":{"text":{"de":"Tag","en":"Day"}},"value":{"key":"verdicts.value","values":{"value":{"date":"2027-04-16"}}},"allowed":{"key":"verdicts.limit.until","values":{"value":{"date":"2027-03-23"}}}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","committed":"no","available":"yes","date":"2027-04-16","concession":"none"},"facts":[{"name":"available","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Vergibt Termine","en":"Takes appointments"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, das machen wir gern.","standing":"heard","doubt":null},{"name":"date","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Tag","en":"Day"}}}},"value":{"key":"verdicts.value","values":{"value":{"date":"2027-04-16"}}},"quote":"Am Freitag, 16. April ginge es.","standing":"heard","doubt":null}],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"available":{"value":"yes","standing":"heard"},"date":{"value":"2027-04-16","standing":"heard"},"concession":{"value":"none","standing":"reported"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Praxis Dr. Nussknacker, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und möchte einen Termin; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Kontrolle, bitte. Nehmen Sie noch jemanden auf?","offset_seconds":12,"cut_short":false},{"speaker":"business","text":"Ja, das machen wir gern.","offset_seconds":16,"cut_short":false},{"speaker":"agent","text":"Welcher Tag ist bis Dienstag, 9. März frei?","offset_seconds":19,"cut_short":false},{"speaker":"business","text":"Da ist leider alles belegt.","offset_seconds":23,"cut_short":false},{"speaker":"agent","text":"Ginge es an einem späteren Tag?","offset_seconds":26,"cut_short":false},{"speaker":"business","text":"Am Freitag, 16. April ginge es.","offset_seconds":29,"cut_short":false},{"speaker":"agent","text":"Das passt leider nicht. Es ist also nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":33,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","available":"yes","date":"2027-04-16","time":"unknown","covered":"unknown","price":"unknown","price_kind":"unknown","currency":"unknown","committed":"no","concession":"none","slots":"unknown","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(3,'447ef4a852',2,0,'way/900000001199','+493023125125','final','muster-2e26d8feda8e9bb07d1b4c2ef52ee324',NULL,NULL,'c3d6c328f59e36a6',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"agreed","explanation":{"key":"verdicts.why.agreed","values":{}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","committed":"yes","available":"yes","date":"2027-03-15","time":"10:30","covered":"yes","concession":"another_day"},"facts":[{"name":"available","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Vergibt Termine","en":"Takes appointments"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, das machen wir gern.","standing":"heard","doubt":null},{"name":"date","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Tag","en":"Day"}}}},"value":{"key":"verdicts.value","values":{"value":{"date":"2027-03-15"}}},"quote":"Am Montag, 15. März ginge es.","standing":"heard","doubt":null},{"name":"time","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Uhrzeit","en":"Time"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.clock","values":{"time":{"time":"10:30:00"}}}}},"quote":"Es ginge um 10:30 Uhr oder um 11:30 Uhr.","standing":"heard","doubt":null},{"name":"covered","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Wird übernommen","en":"Covered"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, das geht.","standing":"heard","doubt":null}],"price":null,"committed":true,"concession":{"key":"verdicts.list","values":{"parts":[{"key":"verdicts.value","values":{"value":{"text":{"de":"Ein späterer Tag, bis Dienstag, 23. März","en":"A later day, up to Tuesday, 23 March"}}}}]}},"agreed_for":"2027-03-15T10:30:00+01:00","call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"available":{"value":"yes","standing":"heard"},"date":{"value":"2027-03-15","standing":"heard"},"time":{"value":"10:30","standing":"heard"},"covered":{"value":"yes","standing":"heard"},"concession":{"value":"another_day","standing":"reported"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[{"day":"2027-03-15","clock":"10:30:00","standing":"heard"},{"day":"2027-03-15","clock":"11:30:00","standing":"heard"}],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Zahnärzte am Lebkuchenhaus, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und möchte einen Termin; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Kontrolle, bitte. Nehmen Sie noch jemanden auf?","offset_seconds":12,"cut_short":false},{"speaker":"business","text":"Ja, das machen wir gern.","offset_seconds":16,"cut_short":false},{"speaker":"agent","text":"Welcher Tag ist bis Dienstag, 9. März frei?","offset_seconds":19,"cut_short":false},{"speaker":"business","text":"Da ist leider alles belegt.","offset_seconds":23,"cut_short":false},{"speaker":"agent","text":"Ginge es an einem späteren Tag?","offset_seconds":26,"cut_short":false},{"speaker":"business","text":"Am Montag, 15. März ginge es.","offset_seconds":29,"cut_short":false},{"speaker":"agent","text":"Welche Uhrzeit ginge ab 09:00 Uhr bis 12:00 Uhr?","offset_seconds":33,"cut_short":false},{"speaker":"business","text":"Es ginge um 10:30 Uhr oder um 11:30 Uhr.","offset_seconds":37,"cut_short":false},{"speaker":"agent","text":"Ginge dann Montag, 15. März um 10:30 Uhr?","offset_seconds":42,"cut_short":false},{"speaker":"business","text":"Ja, das geht.","offset_seconds":46,"cut_short":false},{"speaker":"agent","text":"Zahlt das die Gesetzliche Kasse?","offset_seconds":48,"cut_short":false},{"speaker":"business","text":"Ja, das geht.","offset_seconds":51,"cut_short":false},{"speaker":"agent","text":"Zusammengefasst: Kontrolle (Zahnarzt), Montag, 15. März, 10:30 Uhr, Gesetzliche Kasse. Können Sie das zusagen?","offset_seconds":53,"cut_short":false},{"speaker":"business","text":"Ja, das stimmt so.","offset_seconds":60,"cut_short":false},{"speaker":"agent","text":"Dann buche ich das für Erika Beispiel. Rückrufnummer: […].","offset_seconds":63,"cut_short":false},{"speaker":"business","text":"Gut, das habe ich notiert.","offset_seconds":67,"cut_short":false},{"speaker":"agent","text":"Abgemacht, danke. Auf Wiederhören.","offset_seconds":70,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","available":"yes","date":"2027-03-15","time":"10:30","covered":"yes","price":"unknown","price_kind":"unknown","currency":"unknown","committed":"yes","concession":"another_day","slots":"unknown","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(4,'b4cb1d39d7',0,0,'node/900000001279','+493023125167','final','muster-a5eacce9fc0e432eb765e66b76618809',NULL,NULL,'1b67b1b8c0ca05a6',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"fits","explanation":{"key":"verdicts.why.answered","values":{}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","answer_1":"no","answer_2":"61.90"},"facts":[{"name":"answer_1","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Haben Sie heute Nacht ein Zimmer frei, mit Hund?","en":"Haben Sie heute Nacht ein Zimmer frei, mit Hund?"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.no","values":{}}}},"quote":"Nein, das geht leider nicht.","standing":"heard","doubt":null},{"name":"answer_2","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Was kostet die Nacht?","en":"Was kostet die Nacht?"}}}},"value":{"key":"verdicts.value","values":{"value":{"money":"61.90","currency":"EUR"}}},"quote":"Das macht 61,90 €.","standing":"heard","doubt":null}],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"answer_1":{"value":"no","standing":"heard"},"answer_2":{"value":"61.90","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Hotel Erbsenprinzessin, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und habe ein paar Fragen; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Haben Sie heute Nacht ein Zimmer frei, mit Hund?","offset_seconds":12,"cut_short":false},{"speaker":"business","text":"Nein, das geht leider nicht.","offset_seconds":16,"cut_short":false},{"speaker":"agent","text":"Was kostet die Nacht?","offset_seconds":19,"cut_short":false},{"speaker":"business","text":"Das macht 61,90 €.","offset_seconds":22,"cut_short":false},{"speaker":"agent","text":"Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":25,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","answer_1":"no","answer_2":"61.90","price_kind":"unknown","currency":"unknown","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(5,'b4cb1d39d7',1,0,'node/900000001280','+493023125168','final','muster-d7b87e4d894b430faf102ec2df2f6410',NULL,NULL,'e45d39c789f16328',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'not_reached','{"verdict":"not_reached","reason":"voicemail","explanation":{"key":"verdicts.why.voicemail","values":{}},"answer":{"answered_by":"voicemail","finished":"no","declined":"no","do_not_call":"no"},"facts":[],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Sie sind verbunden mit Pension Knusperhaus. Leider können wir gerade nicht ans Telefon. Bitte sprechen Sie nach dem Ton.","offset_seconds":0,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"voicemail","finished":"no","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","answer_1":"unknown","answer_2":"unknown","price_kind":"unknown","currency":"unknown","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(6,'b4cb1d39d7',2,0,'node/900000001281','+493023125169','final','muster-24bfc4b7a41bdf8e956eca89ceff30ce',NULL,NULL,'f7623324978b5225',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"fits","explanation":{"key":"verdicts.why.answered","values":{}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","answer_1":"yes","answer_2":"60.50"},"facts":[{"name":"answer_1","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Haben Sie heute Nacht ein Zimmer frei, mit Hund?","en":"Haben Sie heute Nacht ein Zimmer frei, mit Hund?"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, das geht.","standing":"heard","doubt":null},{"name":"answer_2","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Was kostet die Nacht?","en":"Was kostet die Nacht?"}}}},"value":{"key":"verdicts.value","values":{"value":{"money":"60.50","currency":"EUR"}}},"quote":"Das macht 60,50 €.","standing":"heard","doubt":null}],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"answer_1":{"value":"yes","standing":"heard"},"answer_2":{"value":"60.50","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Gasthof Vier Musikanten, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und habe ein paar Fragen; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Haben Sie heute Nacht ein Zimmer frei, mit Hund?","offset_seconds":12,"cut_short":false},{"speaker":"business","text":"Ja, das geht.","offset_seconds":17,"cut_short":false},{"speaker":"agent","text":"Was kostet die Nacht?","offset_seconds":19,"cut_short":false},{"speaker":"business","text":"Das macht 60,50 €.","offset_seconds":22,"cut_short":false},{"speaker":"agent","text":"Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":24,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","answer_1":"yes","answer_2":"60.50","price_kind":"unknown","currency":"unknown","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(7,'b4cb1d39d7',3,0,'way/900000001286','+493023125170','final','muster-59611e677fd0a0bed4aea681474445b6',NULL,NULL,'f9281de731f5dc71',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"fits","explanation":{"key":"verdicts.why.answered","values":{}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","answer_1":"yes","answer_2":"58.90"},"facts":[{"name":"answer_1","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Haben Sie heute Nacht ein Zimmer frei, mit Hund?","en":"Haben Sie heute Nacht ein Zimmer frei, mit Hund?"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, das geht.","standing":"heard","doubt":null},{"name":"answer_2","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Was kostet die Nacht?","en":"Was kostet die Nacht?"}}}},"value":{"key":"verdicts.value","values":{"value":{"money":"58.90","currency":"EUR"}}},"quote":"Das macht 58,90 €.","standing":"heard","doubt":null}],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"answer_1":{"value":"yes","standing":"heard"},"answer_2":{"value":"58.90","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Hotel Hundertjähriger Schlaf, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und habe ein paar Fragen; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Haben Sie heute Nacht ein Zimmer frei, mit Hund?","offset_seconds":12,"cut_short":false},{"speaker":"business","text":"Ja, das geht.","offset_seconds":17,"cut_short":false},{"speaker":"agent","text":"Was kostet die Nacht?","offset_seconds":19,"cut_short":false},{"speaker":"business","text":"Das macht 58,90 €.","offset_seconds":22,"cut_short":false},{"speaker":"agent","text":"Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":24,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","answer_1":"yes","answer_2":"58.90","price_kind":"unknown","currency":"unknown","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(8,'b882a70619',0,0,'node/900000001211','+493023125133','final','muster-43ad400e4e1c1fb006db9f2b3fe670c5',NULL,NULL,'0ecc150ae7c6098e',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"agreed","explanation":{"key":"verdicts.why.agreed","values":{}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","committed":"yes","found":"yes","date":"2027-03-08","time":"10:30","free_of_charge":"yes","concession":"none"},"facts":[{"name":"found","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Buchung gefunden","en":"Booking found"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, die habe ich hier.","standing":"heard","doubt":null},{"name":"date","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Neuer Tag","en":"New day"}}}},"value":{"key":"verdicts.value","values":{"value":{"date":"2027-03-08"}}},"quote":"Am Montag, 8. März ginge es.","standing":"heard","doubt":null},{"name":"time","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Neue Uhrzeit","en":"New time"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.clock","values":{"time":{"time":"10:30:00"}}}}},"quote":"Um 10:30 Uhr ginge es.","standing":"heard","doubt":null},{"name":"free_of_charge","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Ohne Gebühr","en":"No fee"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, das kostet nichts.","standing":"heard","doubt":null}],"price":null,"committed":true,"concession":null,"agreed_for":"2027-03-08T10:30:00+01:00","call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"found":{"value":"yes","standing":"heard"},"date":{"value":"2027-03-08","standing":"heard"},"time":{"value":"10:30","standing":"heard"},"free_of_charge":{"value":"yes","standing":"heard"},"concession":{"value":"none","standing":"reported"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[{"day":"2027-03-08","clock":"10:30:00","standing":"heard"}],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Salon Rapunzels Turm, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und möchte eine Buchung verschieben; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Finden Sie die Buchung für Erika Beispiel: Haarschnitt am Donnerstag, 4. März um 15:00 Uhr?","offset_seconds":12,"cut_short":false},{"speaker":"business","text":"Ja, die habe ich hier.","offset_seconds":19,"cut_short":false},{"speaker":"agent","text":"Welcher Tag ist stattdessen bis Dienstag, 16. März frei?","offset_seconds":22,"cut_short":false},{"speaker":"business","text":"Am Montag, 8. März ginge es.","offset_seconds":27,"cut_short":false},{"speaker":"agent","text":"Um wie viel Uhr, ab 09:00 Uhr bis 12:00 Uhr?","offset_seconds":30,"cut_short":false},{"speaker":"business","text":"Um 10:30 Uhr ginge es.","offset_seconds":35,"cut_short":false},{"speaker":"agent","text":"Geht das ohne Gebühr?","offset_seconds":38,"cut_short":false},{"speaker":"business","text":"Ja, das kostet nichts.","offset_seconds":41,"cut_short":false},{"speaker":"agent","text":"Zusammengefasst: Haarschnitt vom Donnerstag, 4. März auf einen neuen Termin, Montag, 8. März, 10:30 Uhr, Ohne Gebühr. Können Sie das zusagen?","offset_seconds":43,"cut_short":false},{"speaker":"business","text":"Ja, das stimmt so.","offset_seconds":53,"cut_short":false},{"speaker":"agent","text":"Dann buche ich verbindlich darauf um, statt Donnerstag, 4. März. Rückrufnummer: […].","offset_seconds":55,"cut_short":false},{"speaker":"business","text":"Gut, das habe ich notiert.","offset_seconds":61,"cut_short":false},{"speaker":"agent","text":"Dann ist das so umgebucht. Vielen Dank, auf Wiederhören.","offset_seconds":64,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","found":"yes","date":"2027-03-08","time":"10:30","free_of_charge":"yes","committed":"yes","concession":"none","slots":"unknown","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(9,'023406dc60',0,0,'node/900000001145','+493023125101','final','muster-b7c8523409695b1d72513e599a4baabd',NULL,NULL,'042d2b784ebf76cb',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'no_fit','{"verdict":"no_fit","reason":"over_budget","explanation":{"key":"verdicts.why.over_budget","values":{"price":{"key":"verdicts.value","values":{"value":{"money":"33.40","currency":"EUR"}}},"limit":{"money":"30.00","currency":"EUR"}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","committed":"no","delivers":"yes","item_1_quantity":"2","items_confirmed":"yes","price":"33.40","price_kind":"exact","currency":"EUR","concession":"none"},"facts":[{"name":"delivers","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Liefert hierher","en":"Delivers here"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, da liefern wir hin.","standing":"heard","doubt":null},{"name":"items_confirmed","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Bestellung","en":"Order"}}}},"value":{"key":"verdicts.list","values":{"parts":[{"key":"verdicts.item.line","values":{"n":2,"name":"Pizza Margherita"}}]}},"quote":"2 Mal Pizza Margherita, gern.","standing":"heard","doubt":null},{"name":"price","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Gesamtpreis","en":"Total"}}}},"value":{"key":"verdicts.value","values":{"value":{"money":"33.40","currency":"EUR"}}},"quote":"Mit Lieferung macht das 33,40 €.","standing":"heard","doubt":null}],"price":{"amount":"33.40","currency":"EUR"},"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"delivers":{"value":"yes","standing":"heard"},"item_1_quantity":{"value":"2","standing":"heard"},"items_confirmed":{"value":"yes","standing":"heard"},"price":{"value":"33.40","standing":"heard"},"price_kind":{"value":"exact","standing":"heard"},"currency":{"value":"EUR","standing":"heard"},"concession":{"value":"none","standing":"reported"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Trattoria Fantasia, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und möchte etwas liefern lassen; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Liefern Sie an die Adresse Beispielweg?","offset_seconds":12,"cut_short":false},{"speaker":"business","text":"Ja, da liefern wir hin.","offset_seconds":15,"cut_short":false},{"speaker":"agent","text":"Haben Sie Pizza Margherita?","offset_seconds":18,"cut_short":false},{"speaker":"business","text":"Ja, haben wir.","offset_seconds":21,"cut_short":false},{"speaker":"agent","text":"2 Stück, bitte.","offset_seconds":23,"cut_short":false},{"speaker":"business","text":"2 Mal Pizza Margherita, gern.","offset_seconds":25,"cut_short":false},{"speaker":"agent","text":"Was macht das mit allen Gebühren?","offset_seconds":28,"cut_short":false},{"speaker":"business","text":"Mit Lieferung macht das 33,40 €.","offset_seconds":32,"cut_short":false},{"speaker":"agent","text":"Den Preis kann ich leider nicht zusagen. Es ist also nichts bestellt, bitte nichts zubereiten. Danke, auf Wiederhören.","offset_seconds":35,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","delivers":"yes","items_confirmed":"yes","item_1_quantity":"2","price":"33.40","price_kind":"exact","currency":"EUR","eta_minutes":"unknown","committed":"no","concession":"none","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(10,'023406dc60',1,0,'node/900000001146','+493023125102','final','muster-34cf3686433a62ddc358705b1ae1ca56',NULL,NULL,'77eaefcef70973f5',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'no_fit','{"verdict":"no_fit","reason":"estimate","explanation":{"key":"verdicts.why.estimate","values":{"price":{"key":"verdicts.price.about","values":{"price":{"money":"24.00","currency":"EUR"}}}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","committed":"no","delivers":"yes","item_1_quantity":"2","items_confirmed":"yes","price":"24.00","price_kind":"estimate","currency":"EUR","concession":"none"},"facts":[{"name":"delivers","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Liefert hierher","en":"Delivers here"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, da liefern wir hin.","standing":"heard","doubt":null},{"name":"items_confirmed","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Bestellung","en":"Order"}}}},"value":{"key":"verdicts.list","values":{"parts":[{"key":"verdicts.item.line","values":{"n":2,"name":"Pizza Margherita"}}]}},"quote":"2 Mal Pizza Margherita, gern.","standing":"heard","doubt":null},{"name":"price","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Gesamtpreis","en":"Total"}}}},"value":{"key":"verdicts.price.about","values":{"price":{"money":"24.00","currency":"EUR"}}},"quote":"So ungefähr 24,00 €, schätze ich.","standing":"heard","doubt":null}],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"delivers":{"value":"yes","standing":"heard"},"item_1_quantity":{"value":"2","standing":"heard"},"items_confirmed":{"value":"yes","standing":"heard"},"price":{"value":"24.00","standing":"heard"},"price_kind":{"value":"estimate","standing":"heard"},"currency":{"value":"EUR","standing":"heard"},"concession":{"value":"none","standing":"reported"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Pizzeria Pi mal Daumen, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und möchte etwas liefern lassen; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":11,"cut_short":false},{"speaker":"agent","text":"Liefern Sie an die Adresse Beispielweg?","offset_seconds":13,"cut_short":false},{"speaker":"business","text":"Ja, da liefern wir hin.","offset_seconds":16,"cut_short":false},{"speaker":"agent","text":"Haben Sie Pizza Margherita?","offset_seconds":19,"cut_short":false},{"speaker":"business","text":"Ja, haben wir.","offset_seconds":22,"cut_short":false},{"speaker":"agent","text":"2 Stück, bitte.","offset_seconds":24,"cut_short":false},{"speaker":"business","text":"2 Mal Pizza Margherita, gern.","offset_seconds":26,"cut_short":false},{"speaker":"agent","text":"Was macht das mit allen Gebühren?","offset_seconds":29,"cut_short":false},{"speaker":"business","text":"So ungefähr 24,00 €, schätze ich.","offset_seconds":32,"cut_short":false},{"speaker":"agent","text":"Geht auch ein fester Preis?","offset_seconds":36,"cut_short":false},{"speaker":"business","text":"Nein, genauer kann ich es vorher nicht sagen.","offset_seconds":39,"cut_short":false},{"speaker":"agent","text":"Den Preis kann ich leider nicht zusagen. Es ist also nichts bestellt, bitte nichts zubereiten. Danke, auf Wiederhören.","offset_seconds":43,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","delivers":"yes","items_confirmed":"yes","item_1_quantity":"2","price":"24.00","price_kind":"estimate","currency":"EUR","eta_minutes":"unknown","committed":"no","concession":"none","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(11,'023406dc60',2,0,'node/900000001147','+493023125103','final','muster-409af4da0020f2a2d474a42777bc458a',NULL,NULL,'76986e53a26a91c6',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"agreed","explanation":{"key":"verdicts.why.agreed_at","values":{"price":{"money":"24.80","currency":"EUR"}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","committed":"yes","delivers":"yes","item_1_quantity":"2","items_confirmed":"yes","price":"24.80","price_kind":"exact","currency":"EUR","eta_minutes":"35","concession":"none"},"facts":[{"name":"delivers","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Liefert hierher","en":"Delivers here"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, da liefern wir hin.","standing":"heard","doubt":null},{"name":"items_confirmed","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Bestellung","en":"Order"}}}},"value":{"key":"verdicts.list","values":{"parts":[{"key":"verdicts.item.line","values":{"n":2,"name":"Pizza Margherita"}}]}},"quote":"2 Mal Pizza Margherita, gern.","standing":"heard","doubt":null},{"name":"price","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Gesamtpreis","en":"Total"}}}},"value":{"key":"verdicts.value","values":{"value":{"money":"24.80","currency":"EUR"}}},"quote":"Mit Lieferung macht das 24,80 €.","standing":"heard","doubt":null},{"name":"eta_minutes","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Wartezeit","en":"Wait"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.span.minutes","values":{"count":35}}}},"quote":"Das dauert 35 Minuten.","standing":"heard","doubt":null}],"price":{"amount":"24.80","currency":"EUR"},"committed":true,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"delivers":{"value":"yes","standing":"heard"},"item_1_quantity":{"value":"2","standing":"heard"},"items_confirmed":{"value":"yes","standing":"heard"},"price":{"value":"24.80","standing":"heard"},"price_kind":{"value":"exact","standing":"heard"},"currency":{"value":"EUR","standing":"heard"},"eta_minutes":{"value":"35","standing":"heard"},"concession":{"value":"none","standing":"reported"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Osteria Luftschloss, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und möchte etwas liefern lassen; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Liefern Sie an die Adresse Beispielweg?","offset_seconds":12,"cut_short":false},{"speaker":"business","text":"Ja, da liefern wir hin.","offset_seconds":15,"cut_short":false},{"speaker":"agent","text":"Haben Sie Pizza Margherita?","offset_seconds":18,"cut_short":false},{"speaker":"business","text":"Ja, haben wir.","offset_seconds":21,"cut_short":false},{"speaker":"agent","text":"2 Stück, bitte.","offset_seconds":23,"cut_short":false},{"speaker":"business","text":"2 Mal Pizza Margherita, gern.","offset_seconds":25,"cut_short":false},{"speaker":"agent","text":"Was macht das mit allen Gebühren?","offset_seconds":28,"cut_short":false},{"speaker":"business","text":"Mit Lieferung macht das 24,80 €.","offset_seconds":32,"cut_short":false},{"speaker":"agent","text":"Wie lange dauert das?","offset_seconds":35,"cut_short":false},{"speaker":"business","text":"Das dauert 35 Minuten.","offset_seconds":38,"cut_short":false},{"speaker":"agent","text":"Zusammengefasst: 2 Mal Pizza Margherita, insgesamt 24,80 €, 35 Minuten. Können Sie das zusagen?","offset_seconds":40,"cut_short":false},{"speaker":"business","text":"Ja, das stimmt so.","offset_seconds":47,"cut_short":false},{"speaker":"agent","text":"Dann bestelle ich für Erika Beispiel, Beispielweg 1, Musterstadt. Rückrufnummer: […].","offset_seconds":49,"cut_short":false},{"speaker":"business","text":"Gut, das habe ich notiert.","offset_seconds":55,"cut_short":false},{"speaker":"agent","text":"Abgemacht, danke. Auf Wiederhören.","offset_seconds":58,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","delivers":"yes","items_confirmed":"yes","item_1_quantity":"2","price":"24.80","price_kind":"exact","currency":"EUR","eta_minutes":"35","committed":"yes","concession":"none","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(12,'4ffef2e47b',0,0,'node/900000001185','+493023125119','final','muster-932316b93686c13cf16f8dfbaec630e5',NULL,NULL,'7202071cb54ca184',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'no_fit','{"verdict":"no_fit","reason":"out_of_stock","explanation":{"key":"verdicts.value","values":{"value":{"text":{"de":"Hat das Teil nicht vorrätig.","en":"Does not have the part in stock."}}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","in_stock":"no"},"facts":[{"name":"in_stock","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Vorrätig","en":"In stock"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.no","values":{}}}},"quote":"Nein, das müssten wir erst besorgen.","standing":"heard","doubt":null}],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"in_stock":{"value":"no","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Autoteile Fünftes Rad, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und suche ein Ersatzteil; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Haben Sie das Teil Lichtmaschine für VW Golf 7, Baujahr 2016?","offset_seconds":12,"cut_short":false},{"speaker":"business","text":"Nein, das müssten wir erst besorgen.","offset_seconds":17,"cut_short":false},{"speaker":"agent","text":"Das passt leider nicht. Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":21,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","in_stock":"no","price":"unknown","price_kind":"unknown","currency":"unknown","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(13,'4ffef2e47b',1,0,'way/900000001190','+493023125120','final','muster-6011ad6623d860febe82b9ad6a2f4c7d',NULL,NULL,'847e633ab57a84ee',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'no_fit','{"verdict":"no_fit","reason":"over_budget","explanation":{"key":"verdicts.why.over_budget","values":{"price":{"key":"verdicts.value","values":{"value":{"money":"265.00","currency":"EUR"}}},"limit":{"money":"200.00","currency":"EUR"}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","in_stock":"yes","price":"265.00","price_kind":"exact","currency":"EUR"},"facts":[{"name":"in_stock","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Vorrätig","en":"In stock"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Moment. Ja, das liegt hier im Regal.","standing":"heard","doubt":null},{"name":"price","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Preis","en":"Price"}}}},"value":{"key":"verdicts.value","values":{"value":{"money":"265.00","currency":"EUR"}}},"quote":"Das kostet 265,00 €.","standing":"heard","doubt":null}],"price":{"amount":"265.00","currency":"EUR"},"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"in_stock":{"value":"yes","standing":"heard"},"price":{"value":"265.00","standing":"heard"},"price_kind":{"value":"exact","standing":"heard"},"currency":{"value":"EUR","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Teilelager Wunderkerze, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und suche ein Ersatzteil; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Haben Sie das Teil Lichtmaschine für VW Golf 7, Baujahr 2016?","offset_seconds":11,"cut_short":false},{"speaker":"business","text":"Moment. Ja, das liegt hier im Regal.","offset_seconds":17,"cut_short":false},{"speaker":"agent","text":"Was kostet das?","offset_seconds":21,"cut_short":false},{"speaker":"business","text":"Das kostet 265,00 €.","offset_seconds":23,"cut_short":false},{"speaker":"agent","text":"Den Preis kann ich leider nicht zusagen. Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":25,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","in_stock":"yes","price":"265.00","price_kind":"exact","currency":"EUR","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(14,'4ffef2e47b',2,0,'node/900000001191','+493023125121','final','muster-3cf95657ba0bef5481d16698808d9e1d',NULL,NULL,'8e08ad1bbd19bf8d',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"fits","explanation":{"key":"verdicts.why.quoted","values":{"price":{"money":"160.00","currency":"EUR"}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","in_stock":"yes","price":"160.00","price_kind":"exact","currency":"EUR"},"facts":[{"name":"in_stock","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Vorrätig","en":"In stock"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Moment. Ja, das liegt hier im Regal.","standing":"heard","doubt":null},{"name":"price","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Preis","en":"Price"}}}},"value":{"key":"verdicts.value","values":{"value":{"money":"160.00","currency":"EUR"}}},"quote":"Das kostet 160,00 €.","standing":"heard","doubt":null}],"price":{"amount":"160.00","currency":"EUR"},"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"in_stock":{"value":"yes","standing":"heard"},"price":{"value":"160.00","standing":"heard"},"price_kind":{"value":"exact","standing":"heard"},"currency":{"value":"EUR","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Zubehör Blinkerwasser, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und suche ein Ersatzteil; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Haben Sie das Teil Lichtmaschine für VW Golf 7, Baujahr 2016?","offset_seconds":11,"cut_short":false},{"speaker":"business","text":"Moment. Ja, das liegt hier im Regal.","offset_seconds":17,"cut_short":false},{"speaker":"agent","text":"Was kostet das?","offset_seconds":21,"cut_short":false},{"speaker":"business","text":"Das kostet 160,00 €.","offset_seconds":23,"cut_short":false},{"speaker":"agent","text":"Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":25,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","in_stock":"yes","price":"160.00","price_kind":"exact","currency":"EUR","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(15,'e9d843a0e5',0,0,'node/900000001162','+493023125109','final','muster-100cbef5bb6242ec86d360114969cba5',NULL,NULL,'63d19fe75b9720d1',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"fits","explanation":{"key":"verdicts.why.quoted","values":{"price":{"money":"5.30","currency":"EUR"}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","in_stock":"no","can_order":"yes","ready_date":"2027-03-02","ready_time":"15:00","price":"5.30","price_kind":"exact","currency":"EUR","price_per":"pack","can_hold":"yes","hold_hours":"8","needs_prescription":"no"},"facts":[{"name":"in_stock","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Vorrätig","en":"In stock"}}}},"value":{"key":"verdicts.value","values":{"value":{"text":{"de":"Nein","en":"No"}}}},"quote":"Nein, das ist gerade leider aus.","standing":"heard","doubt":null},{"name":"can_order","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Kann es besorgen","en":"Can get it"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, das können wir besorgen.","standing":"heard","doubt":null},{"name":"ready_date","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Wäre da am","en":"Would be there on"}}}},"value":{"key":"verdicts.value","values":{"value":{"date":"2027-03-02"}}},"quote":"Am Dienstag, 2. März ginge es.","standing":"heard","doubt":null},{"name":"ready_time","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Wäre da um","en":"Would be there by"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.clock","values":{"time":{"time":"15:00:00"}}}}},"quote":"Um 15:00 Uhr ginge es.","standing":"heard","doubt":null},{"name":"price","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Preis","en":"Price"}}}},"value":{"key":"verdicts.value","values":{"value":{"money":"5.30","currency":"EUR"}}},"quote":"Das kostet 5,30 €.","standing":"heard","doubt":null},{"name":"price_per","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Der Preis gilt","en":"The price is"}}}},"value":{"key":"verdicts.value","values":{"value":{"text":{"de":"Pro Packung","en":"Per pack"}}}},"quote":null,"standing":"heard","doubt":null},{"name":"can_hold","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Würde es zurücklegen","en":"Would hold it"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, das geht.","standing":"heard","doubt":null},{"name":"hold_hours","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Bleibt zurückgelegt für","en":"Held for"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.span.hours","values":{"count":8}}}},"quote":"Für 8 Stunden.","standing":"heard","doubt":null},{"name":"needs_prescription","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Rezept nötig","en":"Prescription needed"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.no","values":{}}}},"quote":"Nein, das gibt es ohne Rezept.","standing":"heard","doubt":null}],"price":{"amount":"5.30","currency":"EUR"},"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"in_stock":{"value":"no","standing":"heard"},"can_order":{"value":"yes","standing":"heard"},"ready_date":{"value":"2027-03-02","standing":"heard"},"ready_time":{"value":"15:00","standing":"heard"},"price":{"value":"5.30","standing":"heard"},"price_kind":{"value":"exact","standing":"heard"},"currency":{"value":"EUR","standing":"heard"},"price_per":{"value":"pack","standing":"heard"},"can_hold":{"value":"yes","standing":"heard"},"hold_hours":{"value":"8","standing":"heard"},"needs_prescription":{"value":"no","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Placebo-Apotheke, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und suche ein Medikament; es wird mitgeschrieben.","offset_seconds":2,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":9,"cut_short":false},{"speaker":"agent","text":"Haben Sie Ibuprofen 400 mg da, 20 Tabletten?","offset_seconds":11,"cut_short":false},{"speaker":"business","text":"Nein, das ist gerade leider aus.","offset_seconds":15,"cut_short":false},{"speaker":"agent","text":"Könnten Sie es besorgen?","offset_seconds":19,"cut_short":false},{"speaker":"business","text":"Ja, das können wir besorgen.","offset_seconds":21,"cut_short":false},{"speaker":"agent","text":"An welchem Tag wäre es da?","offset_seconds":24,"cut_short":false},{"speaker":"business","text":"Am Dienstag, 2. März ginge es.","offset_seconds":28,"cut_short":false},{"speaker":"agent","text":"Um wie viel Uhr wäre es da?","offset_seconds":31,"cut_short":false},{"speaker":"business","text":"Um 15:00 Uhr ginge es.","offset_seconds":35,"cut_short":false},{"speaker":"agent","text":"Was kostet die Packung?","offset_seconds":38,"cut_short":false},{"speaker":"business","text":"Das kostet 5,30 €.","offset_seconds":40,"cut_short":false},{"speaker":"agent","text":"Könnten Sie es bei Bedarf zurücklegen?","offset_seconds":43,"cut_short":false},{"speaker":"business","text":"Ja, das geht.","offset_seconds":46,"cut_short":false},{"speaker":"agent","text":"Wie lange?","offset_seconds":49,"cut_short":false},{"speaker":"business","text":"Für 8 Stunden.","offset_seconds":50,"cut_short":false},{"speaker":"agent","text":"Ist es rezeptpflichtig?","offset_seconds":53,"cut_short":false},{"speaker":"business","text":"Nein, das gibt es ohne Rezept.","offset_seconds":55,"cut_short":false},{"speaker":"agent","text":"Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":58,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","in_stock":"no","checked":"unknown","quantity":"unknown","can_order":"yes","ready_date":"2027-03-02","ready_time":"15:00","price":"5.30","price_kind":"exact","currency":"EUR","price_per":"pack","can_hold":"yes","hold_hours":"8","needs_prescription":"no","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(16,'e9d843a0e5',1,0,'way/900000001167','+493023125110','final','muster-2368b8e9cc8f997d8874ddcd7c39c32e',NULL,NULL,'8ba47478d781348c',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"fits","explanation":{"key":"verdicts.why.quoted","values":{"price":{"money":"9.40","currency":"EUR"}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","in_stock":"yes","quantity":"60","price":"9.40","price_kind":"exact","currency":"EUR","price_per":"pack","can_hold":"yes","hold_hours":"4","needs_prescription":"no"},"facts":[{"name":"in_stock","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Vorrätig","en":"In stock"}}}},"value":{"key":"verdicts.value","values":{"value":{"text":{"de":"Ja","en":"Yes"}}}},"quote":"Wir haben 60 Stück da.","standing":"heard","doubt":null},{"name":"quantity","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Vorrätige Menge","en":"Quantity in stock"}}}},"value":{"key":"verdicts.value","values":{"value":60}},"quote":"Wir haben 60 Stück da.","standing":"heard","doubt":null},{"name":"price","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Preis","en":"Price"}}}},"value":{"key":"verdicts.value","values":{"value":{"money":"9.40","currency":"EUR"}}},"quote":"Das kostet 9,40 €.","standing":"heard","doubt":null},{"name":"price_per","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Der Preis gilt","en":"The price is"}}}},"value":{"key":"verdicts.value","values":{"value":{"text":{"de":"Pro Packung","en":"Per pack"}}}},"quote":null,"standing":"heard","doubt":null},{"name":"can_hold","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Würde es zurücklegen","en":"Would hold it"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, das geht.","standing":"heard","doubt":null},{"name":"hold_hours","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Bleibt zurückgelegt für","en":"Held for"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.span.hours","values":{"count":4}}}},"quote":"Für 4 Stunden.","standing":"heard","doubt":null},{"name":"needs_prescription","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Rezept nötig","en":"Prescription needed"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.no","values":{}}}},"quote":"Nein, das gibt es ohne Rezept.","standing":"heard","doubt":null}],"price":{"amount":"9.40","currency":"EUR"},"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"in_stock":{"value":"yes","standing":"heard"},"quantity":{"value":"60","standing":"heard"},"price":{"value":"9.40","standing":"heard"},"price_kind":{"value":"exact","standing":"heard"},"currency":{"value":"EUR","standing":"heard"},"price_per":{"value":"pack","standing":"heard"},"can_hold":{"value":"yes","standing":"heard"},"hold_hours":{"value":"4","standing":"heard"},"needs_prescription":{"value":"no","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Apotheke am Wunschbrunnen, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und suche ein Medikament; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Haben Sie Ibuprofen 400 mg da, 20 Tabletten?","offset_seconds":12,"cut_short":false},{"speaker":"business","text":"Einen Moment. Ja, das haben wir da.","offset_seconds":16,"cut_short":false},{"speaker":"agent","text":"Wie viele haben Sie?","offset_seconds":20,"cut_short":false},{"speaker":"business","text":"Wir haben 60 Stück da.","offset_seconds":22,"cut_short":false},{"speaker":"agent","text":"Was kostet die Packung?","offset_seconds":25,"cut_short":false},{"speaker":"business","text":"Das kostet 9,40 €.","offset_seconds":28,"cut_short":false},{"speaker":"agent","text":"Könnten Sie es bei Bedarf zurücklegen?","offset_seconds":31,"cut_short":false},{"speaker":"business","text":"Ja, das geht.","offset_seconds":34,"cut_short":false},{"speaker":"agent","text":"Wie lange?","offset_seconds":36,"cut_short":false},{"speaker":"business","text":"Für 4 Stunden.","offset_seconds":38,"cut_short":false},{"speaker":"agent","text":"Ist es rezeptpflichtig?","offset_seconds":40,"cut_short":false},{"speaker":"business","text":"Nein, das gibt es ohne Rezept.","offset_seconds":42,"cut_short":false},{"speaker":"agent","text":"Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":46,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","in_stock":"yes","checked":"unknown","quantity":"60","can_order":"unknown","ready_date":"unknown","ready_time":"unknown","price":"9.40","price_kind":"exact","currency":"EUR","price_per":"pack","can_hold":"yes","hold_hours":"4","needs_prescription":"no","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(17,'e9d843a0e5',2,0,'node/900000001168','+493023125111','final','muster-77a61f187ea2ef006ad46071bffc5d68',NULL,NULL,'a6da312a58bdde7c',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'not_reached','{"verdict":"not_reached","reason":"no_answer","explanation":{"key":"verdicts.why.no_answer","values":{}},"answer":{},"facts":[],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[]',1,'rehearsal',NULL,NULL,'possible','{"ending":"no_answer","result":null,"transcript":[],"connected":false,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(18,'e9d843a0e5',3,0,'node/900000001174','+493023125112','final','muster-90cdc7c77da8c309e3a261f61247eadf',NULL,NULL,'11c9d5dea64d3d53',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"fits","explanation":{"key":"verdicts.why.quoted","values":{"price":{"money":"6.40","currency":"EUR"}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","in_stock":"yes","quantity":"100","price":"6.40","price_kind":"exact","currency":"EUR","price_per":"pack","can_hold":"yes","hold_hours":"24","needs_prescription":"no"},"facts":[{"name":"in_stock","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Vorrätig","en":"In stock"}}}},"value":{"key":"verdicts.value","values":{"value":{"text":{"de":"Ja","en":"Yes"}}}},"quote":"Wir haben 100 Stück da.","standing":"heard","doubt":null},{"name":"quantity","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Vorrätige Menge","en":"Quantity in stock"}}}},"value":{"key":"verdicts.value","values":{"value":100}},"quote":"Wir haben 100 Stück da.","standing":"heard","doubt":null},{"name":"price","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Preis","en":"Price"}}}},"value":{"key":"verdicts.value","values":{"value":{"money":"6.40","currency":"EUR"}}},"quote":"Das kostet 6,40 €.","standing":"heard","doubt":null},{"name":"price_per","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Der Preis gilt","en":"The price is"}}}},"value":{"key":"verdicts.value","values":{"value":{"text":{"de":"Pro Packung","en":"Per pack"}}}},"quote":null,"standing":"heard","doubt":null},{"name":"can_hold","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Würde es zurücklegen","en":"Would hold it"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, das geht.","standing":"heard","doubt":null},{"name":"hold_hours","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Bleibt zurückgelegt für","en":"Held for"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.span.hours","values":{"count":24}}}},"quote":"Für 24 Stunden.","standing":"heard","doubt":null},{"name":"needs_prescription","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Rezept nötig","en":"Prescription needed"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.no","values":{}}}},"quote":"Nein, das gibt es ohne Rezept.","standing":"heard","doubt":null}],"price":{"amount":"6.40","currency":"EUR"},"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"in_stock":{"value":"yes","standing":"heard"},"quantity":{"value":"100","standing":"heard"},"price":{"value":"6.40","standing":"heard"},"price_kind":{"value":"exact","standing":"heard"},"currency":{"value":"EUR","standing":"heard"},"price_per":{"value":"pack","standing":"heard"},"can_hold":{"value":"yes","standing":"heard"},"hold_hours":{"value":"24","standing":"heard"},"needs_prescription":{"value":"no","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Sterntaler-Apotheke, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und suche ein Medikament; es wird mitgeschrieben.","offset_seconds":2,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":9,"cut_short":false},{"speaker":"agent","text":"Haben Sie Ibuprofen 400 mg da, 20 Tabletten?","offset_seconds":11,"cut_short":false},{"speaker":"business","text":"Einen Moment. Ja, das haben wir da.","offset_seconds":15,"cut_short":false},{"speaker":"agent","text":"Wie viele haben Sie?","offset_seconds":19,"cut_short":false},{"speaker":"business","text":"Wir haben 100 Stück da.","offset_seconds":22,"cut_short":false},{"speaker":"agent","text":"Was kostet die Packung?","offset_seconds":25,"cut_short":false},{"speaker":"business","text":"Das kostet 6,40 €.","offset_seconds":27,"cut_short":false},{"speaker":"agent","text":"Könnten Sie es bei Bedarf zurücklegen?","offset_seconds":30,"cut_short":false},{"speaker":"business","text":"Ja, das geht.","offset_seconds":33,"cut_short":false},{"speaker":"agent","text":"Wie lange?","offset_seconds":35,"cut_short":false},{"speaker":"business","text":"Für 24 Stunden.","offset_seconds":37,"cut_short":false},{"speaker":"agent","text":"Ist es rezeptpflichtig?","offset_seconds":39,"cut_short":false},{"speaker":"business","text":"Nein, das gibt es ohne Rezept.","offset_seconds":42,"cut_short":false},{"speaker":"agent","text":"Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":45,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","in_stock":"yes","checked":"unknown","quantity":"100","can_order":"unknown","ready_date":"unknown","ready_time":"unknown","price":"6.40","price_kind":"exact","currency":"EUR","price_per":"pack","can_hold":"yes","hold_hours":"24","needs_prescription":"no","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(19,'e9d843a0e5',4,0,'node/900000001175','+493023125113','final','muster-28036f58f10e815af74b82bc63fa43a9',NULL,NULL,'d77479ed629b88c2',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"fits","explanation":{"key":"verdicts.why.fits","values":{}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","in_stock":"yes","quantity":"50","can_hold":"no","needs_prescription":"no"},"facts":[{"name":"in_stock","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Vorrätig","en":"In stock"}}}},"value":{"key":"verdicts.value","values":{"value":{"text":{"de":"Ja","en":"Yes"}}}},"quote":"Wir haben 50 Stück da.","standing":"heard","doubt":null},{"name":"quantity","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Vorrätige Menge","en":"Quantity in stock"}}}},"value":{"key":"verdicts.value","values":{"value":50}},"quote":"Wir haben 50 Stück da.","standing":"heard","doubt":null},{"name":"can_hold","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Würde es zurücklegen","en":"Would hold it"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.no","values":{}}}},"quote":"Nein, das geht leider nicht.","standing":"heard","doubt":null},{"name":"needs_prescription","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Rezept nötig","en":"Prescription needed"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.no","values":{}}}},"quote":"Nein, das gibt es ohne Rezept.","standing":"heard","doubt":null}],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"in_stock":{"value":"yes","standing":"heard"},"quantity":{"value":"50","standing":"heard"},"can_hold":{"value":"no","standing":"heard"},"needs_prescription":{"value":"no","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Apotheke zum Zaubertrank, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und suche ein Medikament; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Haben Sie Ibuprofen 400 mg da, 20 Tabletten?","offset_seconds":12,"cut_short":false},{"speaker":"business","text":"Einen Moment. Ja, das haben wir da.","offset_seconds":16,"cut_short":false},{"speaker":"agent","text":"Wie viele haben Sie?","offset_seconds":20,"cut_short":false},{"speaker":"business","text":"Wir haben 50 Stück da.","offset_seconds":22,"cut_short":false},{"speaker":"agent","text":"Was kostet die Packung?","offset_seconds":25,"cut_short":false},{"speaker":"business","text":"Das kann ich Ihnen so am Telefon nicht sagen.","offset_seconds":28,"cut_short":false},{"speaker":"agent","text":"Könnten Sie es bei Bedarf zurücklegen?","offset_seconds":33,"cut_short":false},{"speaker":"business","text":"Nein, das geht leider nicht.","offset_seconds":36,"cut_short":false},{"speaker":"agent","text":"Ist es rezeptpflichtig?","offset_seconds":39,"cut_short":false},{"speaker":"business","text":"Nein, das gibt es ohne Rezept.","offset_seconds":41,"cut_short":false},{"speaker":"agent","text":"Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":45,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","in_stock":"yes","checked":"unknown","quantity":"50","can_order":"unknown","ready_date":"unknown","ready_time":"unknown","price":"unknown","price_kind":"unknown","currency":"unknown","price_per":"pack","can_hold":"no","hold_hours":"unknown","needs_prescription":"no","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(20,'e9d843a0e5',5,0,'node/900000001271','+493023125163','final','muster-3ee424bc5b254cff841a9355aebe3b90',NULL,NULL,'d4cbb628ee57d59a',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'not_reached','{"verdict":"not_reached","reason":"no_answer","explanation":{"key":"verdicts.why.no_answer","values":{}},"answer":{},"facts":[],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[]',1,'rehearsal',NULL,NULL,'possible','{"ending":"no_answer","result":null,"transcript":[],"connected":false,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(21,'5410fc6ebb',0,0,'node/900000001147','+493023125103','final','muster-e261ef74b5aeb61d10b74609c962008e',NULL,NULL,'a8732815c4eecbd1',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"agreed","explanation":{"key":"verdicts.why.agreed_at","values":{"price":{"money":"24.50","currency":"EUR"}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","committed":"yes","item_1_quantity":"2","item_2_quantity":"1","item_2_choice":"replacement_1","items_confirmed":"yes","price":"24.50","price_kind":"exact","currency":"EUR","eta_minutes":"15","concession":"none"},"facts":[{"name":"items_confirmed","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Bestellung","en":"Order"}}}},"value":{"key":"verdicts.list","values":{"parts":[{"key":"verdicts.item.line","values":{"n":2,"name":"Falafel-Teller"}},{"key":"verdicts.item.instead","values":{"line":{"key":"verdicts.item.line","values":{"n":1,"name":"Milchreis"}},"wanted":"Baklava"}}]}},"quote":"2 Mal Falafel-Teller, gern. … 1 Mal Milchreis, gern.","standing":"heard","doubt":null},{"name":"price","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Gesamtpreis","en":"Total"}}}},"value":{"key":"verdicts.value","values":{"value":{"money":"24.50","currency":"EUR"}}},"quote":"Das macht 24,50 €.","standing":"heard","doubt":null},{"name":"eta_minutes","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Wartezeit","en":"Wait"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.span.minutes","values":{"count":15}}}},"quote":"Das dauert 15 Minuten.","standing":"heard","doubt":null}],"price":{"amount":"24.50","currency":"EUR"},"committed":true,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"item_1_quantity":{"value":"2","standing":"heard"},"item_2_quantity":{"value":"1","standing":"heard"},"item_2_choice":{"value":"replacement_1","standing":"heard"},"items_confirmed":{"value":"yes","standing":"heard"},"price":{"value":"24.50","standing":"heard"},"price_kind":{"value":"exact","standing":"heard"},"currency":{"value":"EUR","standing":"heard"},"eta_minutes":{"value":"15","standing":"heard"},"concession":{"value":"none","standing":"reported"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Osteria Luftschloss, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und möchte Essen abholen; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Haben Sie Falafel-Teller?","offset_seconds":11,"cut_short":false},{"speaker":"business","text":"Ja, haben wir.","offset_seconds":14,"cut_short":false},{"speaker":"agent","text":"2 Stück, bitte.","offset_seconds":16,"cut_short":false},{"speaker":"business","text":"2 Mal Falafel-Teller, gern.","offset_seconds":18,"cut_short":false},{"speaker":"agent","text":"Haben Sie Baklava?","offset_seconds":21,"cut_short":false},{"speaker":"business","text":"Nein, das haben wir leider nicht.","offset_seconds":23,"cut_short":false},{"speaker":"agent","text":"Haben Sie stattdessen Milchreis?","offset_seconds":26,"cut_short":false},{"speaker":"business","text":"Ja, haben wir.","offset_seconds":29,"cut_short":false},{"speaker":"agent","text":"Einmal, bitte.","offset_seconds":31,"cut_short":false},{"speaker":"business","text":"1 Mal Milchreis, gern.","offset_seconds":33,"cut_short":false},{"speaker":"agent","text":"Was macht das mit Verpackung?","offset_seconds":35,"cut_short":false},{"speaker":"business","text":"Das macht 24,50 €.","offset_seconds":38,"cut_short":false},{"speaker":"agent","text":"Wie lange dauert das?","offset_seconds":41,"cut_short":false},{"speaker":"business","text":"Das dauert 15 Minuten.","offset_seconds":44,"cut_short":false},{"speaker":"agent","text":"Zusammengefasst: 2 Mal Falafel-Teller, 1 Mal Milchreis, insgesamt 24,50 €, 15 Minuten. Können Sie das zusagen?","offset_seconds":46,"cut_short":false},{"speaker":"business","text":"Ja, das stimmt so.","offset_seconds":54,"cut_short":false},{"speaker":"agent","text":"Dann bestelle ich das für Erika Beispiel. Rückrufnummer: […].","offset_seconds":56,"cut_short":false},{"speaker":"business","text":"Gut, das habe ich notiert.","offset_seconds":61,"cut_short":false},{"speaker":"agent","text":"Abgemacht, danke. Auf Wiederhören.","offset_seconds":64,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","items_confirmed":"yes","item_1_quantity":"2","item_2_quantity":"1","item_2_choice":"replacement_1","price":"24.50","price_kind":"exact","currency":"EUR","eta_minutes":"15","committed":"yes","concession":"none","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(22,'84c927d88c',0,0,'node/900000001287','+493023125171','final','muster-5df18b65fd328c089e52334ac4f10573',NULL,NULL,'ecbe071727c96b3f',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'no_fit','{"verdict":"no_fit","reason":"no_new_patients","explanation":{"key":"verdicts.value","values":{"value":{"text":{"de":"Nimmt keine neuen Patienten auf.","en":"Is not taking new patients."}}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","new_patients":"no","waiting_list":"no"},"facts":[{"name":"new_patients","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Nimmt neue Patienten auf","en":"Takes new patients"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.no","values":{}}}},"quote":"Nein, wir sind leider voll.","standing":"heard","doubt":null},{"name":"waiting_list","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Führt eine Warteliste","en":"Keeps a waiting list"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.no","values":{}}}},"quote":"Nein, die ist geschlossen.","standing":"heard","doubt":null}],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"new_patients":{"value":"no","standing":"heard"},"waiting_list":{"value":"no","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Praxis Sorgenfresser, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und möchte wegen einer Neuaufnahme fragen; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Nehmen Sie neue Patienten auf?","offset_seconds":12,"cut_short":false},{"speaker":"business","text":"Nein, wir sind leider voll.","offset_seconds":15,"cut_short":false},{"speaker":"agent","text":"Führen Sie eine Warteliste?","offset_seconds":18,"cut_short":false},{"speaker":"business","text":"Nein, die ist geschlossen.","offset_seconds":21,"cut_short":false},{"speaker":"agent","text":"Das passt leider nicht. Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":23,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","new_patients":"no","waiting_list":"no","takes_insurance":"unknown","wait_weeks":"unknown","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(23,'84c927d88c',1,0,'node/900000001288','+493023125172','final','muster-d19c182382b1d8ed59ad7ba5fef35223',NULL,NULL,'c8ecd4f2ddd197d0',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"fits","explanation":{"key":"verdicts.why.fits","values":{}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","new_patients":"no","waiting_list":"yes","takes_insurance":"yes","wait_weeks":"26"},"facts":[{"name":"new_patients","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Nimmt neue Patienten auf","en":"Takes new patients"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.no","values":{}}}},"quote":"Nein, wir sind leider voll.","standing":"heard","doubt":null},{"name":"waiting_list","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Führt eine Warteliste","en":"Keeps a waiting list"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, eine Warteliste haben wir.","standing":"heard","doubt":null},{"name":"takes_insurance","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Versicherung passt","en":"Takes the insurance"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, das geht.","standing":"heard","doubt":null},{"name":"wait_weeks","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Wartezeit","en":"Waiting time"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.span.weeks","values":{"count":26}}}},"quote":"Zurzeit 26 Wochen.","standing":"heard","doubt":null}],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"new_patients":{"value":"no","standing":"heard"},"waiting_list":{"value":"yes","standing":"heard"},"takes_insurance":{"value":"yes","standing":"heard"},"wait_weeks":{"value":"26","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Psychotherapie am Wünschelweg, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und möchte wegen einer Neuaufnahme fragen; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":11,"cut_short":false},{"speaker":"agent","text":"Nehmen Sie neue Patienten auf?","offset_seconds":13,"cut_short":false},{"speaker":"business","text":"Nein, wir sind leider voll.","offset_seconds":16,"cut_short":false},{"speaker":"agent","text":"Führen Sie eine Warteliste?","offset_seconds":19,"cut_short":false},{"speaker":"business","text":"Ja, eine Warteliste haben wir.","offset_seconds":21,"cut_short":false},{"speaker":"agent","text":"Geht das über die Gesetzliche Kasse?","offset_seconds":24,"cut_short":false},{"speaker":"business","text":"Ja, das geht.","offset_seconds":28,"cut_short":false},{"speaker":"agent","text":"Wie lange wartet man auf den ersten Termin?","offset_seconds":30,"cut_short":false},{"speaker":"business","text":"Zurzeit 26 Wochen.","offset_seconds":34,"cut_short":false},{"speaker":"agent","text":"Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":36,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","new_patients":"no","waiting_list":"yes","takes_insurance":"yes","wait_weeks":"26","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(24,'84c927d88c',2,0,'node/900000001289','+493023125173','final','muster-be16046e2f4081fba18636496911e396',NULL,NULL,'2ebd3ce8e2f362b1',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"fits","explanation":{"key":"verdicts.why.fits","values":{}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","new_patients":"yes","takes_insurance":"yes","wait_weeks":"6"},"facts":[{"name":"new_patients","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Nimmt neue Patienten auf","en":"Takes new patients"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, wir nehmen noch auf.","standing":"heard","doubt":null},{"name":"takes_insurance","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Versicherung passt","en":"Takes the insurance"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, das geht.","standing":"heard","doubt":null},{"name":"wait_weeks","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Wartezeit","en":"Waiting time"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.span.weeks","values":{"count":6}}}},"quote":"Zurzeit 6 Wochen.","standing":"heard","doubt":null}],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"new_patients":{"value":"yes","standing":"heard"},"takes_insurance":{"value":"yes","standing":"heard"},"wait_weeks":{"value":"6","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Praxis Hans im Glück, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und möchte wegen einer Neuaufnahme fragen; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":11,"cut_short":false},{"speaker":"agent","text":"Nehmen Sie neue Patienten auf?","offset_seconds":13,"cut_short":false},{"speaker":"business","text":"Ja, wir nehmen noch auf.","offset_seconds":16,"cut_short":false},{"speaker":"agent","text":"Geht das über die Gesetzliche Kasse?","offset_seconds":19,"cut_short":false},{"speaker":"business","text":"Ja, das geht.","offset_seconds":22,"cut_short":false},{"speaker":"agent","text":"Wie lange wartet man auf den ersten Termin?","offset_seconds":25,"cut_short":false},{"speaker":"business","text":"Zurzeit 6 Wochen.","offset_seconds":29,"cut_short":false},{"speaker":"agent","text":"Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":31,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","new_patients":"yes","waiting_list":"unknown","takes_insurance":"yes","wait_weeks":"6","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(25,'84c927d88c',3,0,'node/900000001290','+493023125174','final','muster-ddd37e48b9e9333608a77c0b46ca7f8b',NULL,NULL,'3dd1ab44a2b4ffe7',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'no_fit','{"verdict":"no_fit","reason":"insurance_refused","explanation":{"key":"verdicts.value","values":{"value":{"text":{"de":"Nimmt mit dieser Versicherung niemanden auf.","en":"Does not take patients with this insurance."}}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","new_patients":"yes","takes_insurance":"no"},"facts":[{"name":"new_patients","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Nimmt neue Patienten auf","en":"Takes new patients"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, wir nehmen noch auf.","standing":"heard","doubt":null},{"name":"takes_insurance","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Versicherung passt","en":"Takes the insurance"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.no","values":{}}}},"quote":"Nein, bei uns zahlt man selbst.","standing":"heard","doubt":null}],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"new_patients":{"value":"yes","standing":"heard"},"takes_insurance":{"value":"no","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":["Privatpraxis Goldesel, guten Tag?"],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Privatpraxis Goldesel, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und möchte wegen einer Neuaufnahme fragen; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Nehmen Sie neue Patienten auf?","offset_seconds":12,"cut_short":false},{"speaker":"business","text":"Ja, wir nehmen noch auf.","offset_seconds":15,"cut_short":false},{"speaker":"agent","text":"Geht das über die Gesetzliche Kasse?","offset_seconds":18,"cut_short":false},{"speaker":"business","text":"Nein, bei uns zahlt man selbst.","offset_seconds":22,"cut_short":false},{"speaker":"agent","text":"Das passt leider nicht. Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":25,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","new_patients":"yes","waiting_list":"unknown","takes_insurance":"no","wait_weeks":"unknown","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":["Privatpraxis Goldesel, guten Tag?"]}',0);
INSERT INTO "calls" VALUES(26,'84c927d88c',4,0,'way/900000001295','+493023125175','final','muster-b776c436af68bd7caf110f0acacea3f1',NULL,NULL,'d865b769349e8309',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'not_reached','{"verdict":"not_reached","reason":"voicemail","explanation":{"key":"verdicts.why.voicemail","values":{}},"answer":{"answered_by":"voicemail","finished":"no","declined":"no","do_not_call":"no"},"facts":[],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Sie sind verbunden mit Praxis Spieglein. Leider können wir gerade nicht ans Telefon. Bitte sprechen Sie nach dem Ton.","offset_seconds":0,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"voicemail","finished":"no","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","new_patients":"unknown","waiting_list":"unknown","takes_insurance":"unknown","wait_weeks":"unknown","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(27,'f1ad382b3a',0,0,'node/900000001176','+493023125114','final','muster-0f31390249bb8607698a24a221b40835',NULL,NULL,'75386667dd1e1a3e',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'no_fit','{"verdict":"no_fit","reason":"estimate","explanation":{"key":"verdicts.why.estimate","values":{"price":{"key":"verdicts.price.range","values":{"low":{"money":"190.00","currency":"EUR"},"high":{"money":"760.00","currency":"EUR"}}}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","does_job":"yes","price":"190.00-760.00","price_kind":"range","currency":"EUR","price_covers":"all","earliest_date":"2027-03-04","job_duration":"Einen Vormittag.","warranty_months":"12"},"facts":[{"name":"does_job","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Übernimmt die Arbeit","en":"Does the job"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, das machen wir.","standing":"heard","doubt":null},{"name":"price","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Preis","en":"Price"}}}},"value":{"key":"verdicts.price.range","values":{"low":{"money":"190.00","currency":"EUR"},"high":{"money":"760.00","currency":"EUR"}}},"quote":"Das liegt zwischen 190,00 € und 760,00 €.","standing":"heard","doubt":null},{"name":"price_covers","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Im Preis enthalten","en":"The price covers"}}}},"value":{"key":"verdicts.value","values":{"value":{"text":{"de":"Arbeit und Material","en":"Labour and parts"}}}},"quote":"Ja, da ist alles drin.","standing":"heard","doubt":null},{"name":"earliest_date","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Frühester Termin","en":"Earliest date"}}}},"value":{"key":"verdicts.value","values":{"value":{"date":"2027-03-04"}}},"quote":"Am Donnerstag, 4. März ginge es.","standing":"heard","doubt":null},{"name":"job_duration","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Dauer","en":"Duration"}}}},"value":{"key":"verdicts.value","values":{"value":"Einen Vormittag."}},"quote":"Einen Vormittag.","standing":"heard","doubt":null},{"name":"warranty_months","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Garantie","en":"Warranty"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.span.months","values":{"count":12}}}},"quote":"Darauf geben wir 12 Monate.","standing":"heard","doubt":null}],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"does_job":{"value":"yes","standing":"heard"},"price":{"value":"190.00-760.00","standing":"heard"},"price_kind":{"value":"range","standing":"heard"},"currency":{"value":"EUR","standing":"heard"},"price_covers":{"value":"all","standing":"heard"},"earliest_date":{"value":"2027-03-04","standing":"heard"},"job_duration":{"value":"Einen Vormittag.","standing":"heard"},"warranty_months":{"value":"12","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Autohaus Siebenmeilen, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und brauche ein Angebot; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Es geht um Folgendes: Bremsbeläge vorn wechseln, VW Golf 7. Machen Sie das?","offset_seconds":11,"cut_short":false},{"speaker":"business","text":"Ja, das machen wir.","offset_seconds":18,"cut_short":false},{"speaker":"agent","text":"Was kostet das mit Steuer?","offset_seconds":20,"cut_short":false},{"speaker":"business","text":"Das liegt zwischen 190,00 € und 760,00 €.","offset_seconds":23,"cut_short":false},{"speaker":"agent","text":"Geht auch ein fester Preis?","offset_seconds":27,"cut_short":false},{"speaker":"business","text":"Nein, genauer kann ich es vorher nicht sagen.","offset_seconds":30,"cut_short":false},{"speaker":"agent","text":"Mit Arbeit und Material?","offset_seconds":35,"cut_short":false},{"speaker":"business","text":"Ja, da ist alles drin.","offset_seconds":37,"cut_short":false},{"speaker":"agent","text":"Wann ginge es frühestens?","offset_seconds":40,"cut_short":false},{"speaker":"business","text":"Am Donnerstag, 4. März ginge es.","offset_seconds":43,"cut_short":false},{"speaker":"agent","text":"Wie lange dauert es?","offset_seconds":46,"cut_short":false},{"speaker":"business","text":"Einen Vormittag.","offset_seconds":49,"cut_short":false},{"speaker":"agent","text":"Wie lange gilt die Garantie?","offset_seconds":51,"cut_short":false},{"speaker":"business","text":"Darauf geben wir 12 Monate.","offset_seconds":54,"cut_short":false},{"speaker":"agent","text":"Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":57,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","does_job":"yes","price":"190.00-760.00","price_kind":"range","currency":"EUR","price_covers":"all","earliest_date":"2027-03-04","time":"unknown","job_duration":"Einen Vormittag.","warranty_months":"12","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(28,'f1ad382b3a',1,0,'way/900000001181','+493023125115','final','muster-652e67baa37620a9cba5a16745c3a69c',NULL,NULL,'7eb2dee6fe22d783',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"fits","explanation":{"key":"verdicts.why.quoted","values":{"price":{"money":"245.00","currency":"EUR"}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","does_job":"yes","price":"245.00","price_kind":"exact","currency":"EUR","price_covers":"all","earliest_date":"2027-03-08","job_duration":"Einen Vormittag.","warranty_months":"24"},"facts":[{"name":"does_job","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Übernimmt die Arbeit","en":"Does the job"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, das machen wir.","standing":"heard","doubt":null},{"name":"price","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Preis","en":"Price"}}}},"value":{"key":"verdicts.value","values":{"value":{"money":"245.00","currency":"EUR"}}},"quote":"Das kostet 245,00 €.","standing":"heard","doubt":null},{"name":"price_covers","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Im Preis enthalten","en":"The price covers"}}}},"value":{"key":"verdicts.value","values":{"value":{"text":{"de":"Arbeit und Material","en":"Labour and parts"}}}},"quote":"Ja, da ist alles drin.","standing":"heard","doubt":null},{"name":"earliest_date","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Frühester Termin","en":"Earliest date"}}}},"value":{"key":"verdicts.value","values":{"value":{"date":"2027-03-08"}}},"quote":"Am Montag, 8. März ginge es.","standing":"heard","doubt":null},{"name":"job_duration","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Dauer","en":"Duration"}}}},"value":{"key":"verdicts.value","values":{"value":"Einen Vormittag."}},"quote":"Einen Vormittag.","standing":"heard","doubt":null},{"name":"warranty_months","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Garantie","en":"Warranty"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.span.months","values":{"count":24}}}},"quote":"Darauf geben wir 24 Monate.","standing":"heard","doubt":null}],"price":{"amount":"245.00","currency":"EUR"},"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"does_job":{"value":"yes","standing":"heard"},"price":{"value":"245.00","standing":"heard"},"price_kind":{"value":"exact","standing":"heard"},"currency":{"value":"EUR","standing":"heard"},"price_covers":{"value":"all","standing":"heard"},"earliest_date":{"value":"2027-03-08","standing":"heard"},"job_duration":{"value":"Einen Vormittag.","standing":"heard"},"warranty_months":{"value":"24","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Kfz-Werkstatt Schraubenzwerg, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und brauche ein Angebot; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Es geht um Folgendes: Bremsbeläge vorn wechseln, VW Golf 7. Machen Sie das?","offset_seconds":11,"cut_short":false},{"speaker":"business","text":"Ja, das machen wir.","offset_seconds":18,"cut_short":false},{"speaker":"agent","text":"Was kostet das mit Steuer?","offset_seconds":20,"cut_short":false},{"speaker":"business","text":"Das kostet 245,00 €.","offset_seconds":23,"cut_short":false},{"speaker":"agent","text":"Mit Arbeit und Material?","offset_seconds":26,"cut_short":false},{"speaker":"business","text":"Ja, da ist alles drin.","offset_seconds":28,"cut_short":false},{"speaker":"agent","text":"Wann ginge es frühestens?","offset_seconds":31,"cut_short":false},{"speaker":"business","text":"Am Montag, 8. März ginge es.","offset_seconds":34,"cut_short":false},{"speaker":"agent","text":"Wie lange dauert es?","offset_seconds":37,"cut_short":false},{"speaker":"business","text":"Einen Vormittag.","offset_seconds":40,"cut_short":false},{"speaker":"agent","text":"Wie lange gilt die Garantie?","offset_seconds":42,"cut_short":false},{"speaker":"business","text":"Darauf geben wir 24 Monate.","offset_seconds":45,"cut_short":false},{"speaker":"agent","text":"Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":48,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","does_job":"yes","price":"245.00","price_kind":"exact","currency":"EUR","price_covers":"all","earliest_date":"2027-03-08","time":"unknown","job_duration":"Einen Vormittag.","warranty_months":"24","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(29,'f1ad382b3a',2,0,'node/900000001182','+493023125116','final','muster-2c6ea989d6ff870bb71a825103379334',NULL,NULL,'750b2919c2432c5a',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"fits","explanation":{"key":"verdicts.why.quoted","values":{"price":{"money":"140.00","currency":"EUR"}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","does_job":"yes","price":"140.00","price_kind":"exact","currency":"EUR","price_covers":"labour","earliest_date":"2027-03-05","job_duration":"Einen Vormittag.","warranty_months":"12"},"facts":[{"name":"does_job","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Übernimmt die Arbeit","en":"Does the job"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, das machen wir.","standing":"heard","doubt":null},{"name":"price","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Preis","en":"Price"}}}},"value":{"key":"verdicts.value","values":{"value":{"money":"140.00","currency":"EUR"}}},"quote":"Das kostet 140,00 €.","standing":"heard","doubt":null},{"name":"price_covers","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Im Preis enthalten","en":"The price covers"}}}},"value":{"key":"verdicts.value","values":{"value":{"text":{"de":"Nur Arbeit","en":"Labour only"}}}},"quote":"Das ist die reine Arbeit. Das Material kommt dazu.","standing":"heard","doubt":null},{"name":"earliest_date","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Frühester Termin","en":"Earliest date"}}}},"value":{"key":"verdicts.value","values":{"value":{"date":"2027-03-05"}}},"quote":"Am Freitag, 5. März ginge es.","standing":"heard","doubt":null},{"name":"job_duration","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Dauer","en":"Duration"}}}},"value":{"key":"verdicts.value","values":{"value":"Einen Vormittag."}},"quote":"Einen Vormittag.","standing":"heard","doubt":null},{"name":"warranty_months","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Garantie","en":"Warranty"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.span.months","values":{"count":12}}}},"quote":"Darauf geben wir 12 Monate.","standing":"heard","doubt":null}],"price":{"amount":"140.00","currency":"EUR"},"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"does_job":{"value":"yes","standing":"heard"},"price":{"value":"140.00","standing":"heard"},"price_kind":{"value":"exact","standing":"heard"},"currency":{"value":"EUR","standing":"heard"},"price_covers":{"value":"labour","standing":"heard"},"earliest_date":{"value":"2027-03-05","standing":"heard"},"job_duration":{"value":"Einen Vormittag.","standing":"heard"},"warranty_months":{"value":"12","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Garage Kürbiskutsche, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und brauche ein Angebot; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Es geht um Folgendes: Bremsbeläge vorn wechseln, VW Golf 7. Machen Sie das?","offset_seconds":11,"cut_short":false},{"speaker":"business","text":"Ja, das machen wir.","offset_seconds":18,"cut_short":false},{"speaker":"agent","text":"Was kostet das mit Steuer?","offset_seconds":20,"cut_short":false},{"speaker":"business","text":"Das kostet 140,00 €.","offset_seconds":23,"cut_short":false},{"speaker":"agent","text":"Mit Arbeit und Material?","offset_seconds":26,"cut_short":false},{"speaker":"business","text":"Das ist die reine Arbeit. Das Material kommt dazu.","offset_seconds":28,"cut_short":false},{"speaker":"agent","text":"Wann ginge es frühestens?","offset_seconds":33,"cut_short":false},{"speaker":"business","text":"Am Freitag, 5. März ginge es.","offset_seconds":36,"cut_short":false},{"speaker":"agent","text":"Wie lange dauert es?","offset_seconds":39,"cut_short":false},{"speaker":"business","text":"Einen Vormittag.","offset_seconds":42,"cut_short":false},{"speaker":"agent","text":"Wie lange gilt die Garantie?","offset_seconds":43,"cut_short":false},{"speaker":"business","text":"Darauf geben wir 12 Monate.","offset_seconds":46,"cut_short":false},{"speaker":"agent","text":"Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":49,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","does_job":"yes","price":"140.00","price_kind":"exact","currency":"EUR","price_covers":"labour","earliest_date":"2027-03-05","time":"unknown","job_duration":"Einen Vormittag.","warranty_months":"12","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(30,'f1ad382b3a',3,0,'node/900000001183','+493023125117','final','muster-b4edabd1e46b19f4fd0da1e458bcdc7f',NULL,NULL,'12226f8494cacecd',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'no_fit','{"verdict":"no_fit","reason":"no_price","explanation":{"key":"verdicts.why.no_price","values":{}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","does_job":"yes","earliest_date":"2027-03-11","job_duration":"Einen Vormittag.","warranty_months":"12"},"facts":[{"name":"does_job","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Übernimmt die Arbeit","en":"Does the job"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, das machen wir.","standing":"heard","doubt":null},{"name":"earliest_date","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Frühester Termin","en":"Earliest date"}}}},"value":{"key":"verdicts.value","values":{"value":{"date":"2027-03-11"}}},"quote":"Am Donnerstag, 11. März ginge es.","standing":"heard","doubt":null},{"name":"job_duration","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Dauer","en":"Duration"}}}},"value":{"key":"verdicts.value","values":{"value":"Einen Vormittag."}},"quote":"Einen Vormittag.","standing":"heard","doubt":null},{"name":"warranty_months","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Garantie","en":"Warranty"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.span.months","values":{"count":12}}}},"quote":"Darauf geben wir 12 Monate.","standing":"heard","doubt":null}],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"does_job":{"value":"yes","standing":"heard"},"earliest_date":{"value":"2027-03-11","standing":"heard"},"job_duration":{"value":"Einen Vormittag.","standing":"heard"},"warranty_months":{"value":"12","standing":"heard"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Motorenwerk Perpetuum, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und brauche ein Angebot; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Es geht um Folgendes: Bremsbeläge vorn wechseln, VW Golf 7. Machen Sie das?","offset_seconds":11,"cut_short":false},{"speaker":"business","text":"Ja, das machen wir.","offset_seconds":18,"cut_short":false},{"speaker":"agent","text":"Was kostet das mit Steuer?","offset_seconds":20,"cut_short":false},{"speaker":"business","text":"Das kann ich Ihnen so am Telefon nicht sagen.","offset_seconds":23,"cut_short":false},{"speaker":"agent","text":"Könnten Sie das bitte genau nachsehen? Was kostet das mit Steuer?","offset_seconds":28,"cut_short":false},{"speaker":"business","text":"Das kann ich Ihnen so am Telefon nicht sagen.","offset_seconds":33,"cut_short":false},{"speaker":"agent","text":"Wann ginge es frühestens?","offset_seconds":38,"cut_short":false},{"speaker":"business","text":"Am Donnerstag, 11. März ginge es.","offset_seconds":40,"cut_short":false},{"speaker":"agent","text":"Wie lange dauert es?","offset_seconds":44,"cut_short":false},{"speaker":"business","text":"Einen Vormittag.","offset_seconds":46,"cut_short":false},{"speaker":"agent","text":"Wie lange gilt die Garantie?","offset_seconds":48,"cut_short":false},{"speaker":"business","text":"Darauf geben wir 12 Monate.","offset_seconds":51,"cut_short":false},{"speaker":"agent","text":"Vorerst ist nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":54,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","does_job":"yes","price":"unknown","price_kind":"unknown","currency":"unknown","price_covers":"unknown","earliest_date":"2027-03-11","time":"unknown","job_duration":"Einen Vormittag.","warranty_months":"12","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(31,'f1ad382b3a',4,0,'node/900000001184','+493023125118','final','muster-c04db3031d3045037d829c8e6bf2e967',NULL,NULL,'00db40262a30a024',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'not_reached','{"verdict":"not_reached","reason":"no_answer","explanation":{"key":"verdicts.why.no_answer","values":{}},"answer":{},"facts":[],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[]',1,'rehearsal',NULL,NULL,'possible','{"ending":"no_answer","result":null,"transcript":[],"connected":false,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(32,'00b09c57bf',0,0,'node/900000001145','+493023125101','final','muster-5ca6d2309bcb44154d42399157e53622',NULL,NULL,'3b16e99eb16d080b',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'no_fit','{"verdict":"no_fit","reason":"no_table","explanation":{"key":"verdicts.value","values":{"value":{"text":{"de":"Hat an dem Tag keinen Tisch frei.","en":"Has no table free that day."}}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","committed":"no","available":"no","concession":"none"},"facts":[{"name":"available","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Hat an dem Tag Platz","en":"Has room that day"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.no","values":{}}}},"quote":"Nein, da sind wir leider ausgebucht.","standing":"heard","doubt":null}],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"available":{"value":"no","standing":"heard"},"concession":{"value":"none","standing":"reported"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Trattoria Fantasia, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und möchte reservieren; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":9,"cut_short":false},{"speaker":"agent","text":"Haben Sie am Mittwoch, 3. März Platz für 4?","offset_seconds":11,"cut_short":false},{"speaker":"business","text":"Nein, da sind wir leider ausgebucht.","offset_seconds":16,"cut_short":false},{"speaker":"agent","text":"Das passt leider nicht. Es ist also nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":19,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","available":"no","time":"unknown","outside":"unknown","committed":"no","concession":"none","slots":"unknown","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(33,'00b09c57bf',1,0,'node/900000001146','+493023125102','final','muster-f740440dc07fea246f77090db7035735',NULL,NULL,'0463757e6cb8a4d5',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'no_fit','{"verdict":"no_fit","reason":"wrong_time","explanation":{"key":"verdicts.why.outside","values":{"label":{"text":{"de":"Uhrzeit","en":"Time"}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.clock","values":{"time":{"time":"21:30:00"}}}}},"allowed":{"key":"verdicts.limit.between","values":{"low":{"key":"verdicts.clock","values":{"time":{"time":"18:30:00"}}},"high":{"key":"verdicts.clock","values":{"time":{"time":"19:30:00"}}}}}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","committed":"no","available":"yes","time":"21:30","concession":"none"},"facts":[{"name":"available","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Hat an dem Tag Platz","en":"Has room that day"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, an dem Tag ist noch etwas frei.","standing":"heard","doubt":null},{"name":"time","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Uhrzeit","en":"Time"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.clock","values":{"time":{"time":"21:30:00"}}}}},"quote":"Um 21:30 Uhr ginge es.","standing":"heard","doubt":null}],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"available":{"value":"yes","standing":"heard"},"time":{"value":"21:30","standing":"heard"},"concession":{"value":"none","standing":"reported"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Pizzeria Pi mal Daumen, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und möchte reservieren; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Haben Sie am Mittwoch, 3. März Platz für 4?","offset_seconds":12,"cut_short":false},{"speaker":"business","text":"Ja, an dem Tag ist noch etwas frei.","offset_seconds":16,"cut_short":false},{"speaker":"agent","text":"Um 19:00 Uhr?","offset_seconds":21,"cut_short":false},{"speaker":"business","text":"Da ist leider alles belegt.","offset_seconds":23,"cut_short":false},{"speaker":"agent","text":"Ginge es etwas früher oder später?","offset_seconds":26,"cut_short":false},{"speaker":"business","text":"Um 21:30 Uhr ginge es.","offset_seconds":29,"cut_short":false},{"speaker":"agent","text":"Das passt leider nicht. Es ist also nichts bestellt oder gebucht. Danke, auf Wiederhören.","offset_seconds":32,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","available":"yes","time":"21:30","outside":"unknown","committed":"no","concession":"none","slots":"unknown","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(34,'00b09c57bf',2,0,'node/900000001147','+493023125103','final','muster-6207d8bb3ac63174e4ab4dff7b8dc82a',NULL,NULL,'8c696207a9132e51',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"agreed","explanation":{"key":"verdicts.why.agreed","values":{}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","committed":"yes","available":"yes","time":"19:00","outside":"no","concession":"indoors"},"facts":[{"name":"available","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Hat an dem Tag Platz","en":"Has room that day"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, an dem Tag ist noch etwas frei.","standing":"heard","doubt":null},{"name":"time","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Uhrzeit","en":"Time"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.clock","values":{"time":{"time":"19:00:00"}}}}},"quote":"Um 19:00 Uhr ginge es.","standing":"heard","doubt":null},{"name":"outside","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Draußen","en":"Outside"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.no","values":{}}}},"quote":"Nein, die Terrasse ist leider voll.","standing":"heard","doubt":null}],"price":null,"committed":true,"concession":{"key":"verdicts.list","values":{"parts":[{"key":"verdicts.value","values":{"value":{"text":{"de":"Drinnen statt draußen","en":"Indoors instead of outside"}}}}]}},"agreed_for":"2027-03-03T19:00:00+01:00","call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"available":{"value":"yes","standing":"heard"},"time":{"value":"19:00","standing":"heard"},"outside":{"value":"no","standing":"heard"},"concession":{"value":"indoors","standing":"reported"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[{"day":null,"clock":"19:00:00","standing":"heard"}],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Osteria Luftschloss, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und möchte reservieren; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":9,"cut_short":false},{"speaker":"agent","text":"Haben Sie am Mittwoch, 3. März Platz für 4?","offset_seconds":11,"cut_short":false},{"speaker":"business","text":"Ja, an dem Tag ist noch etwas frei.","offset_seconds":16,"cut_short":false},{"speaker":"agent","text":"Um 19:00 Uhr?","offset_seconds":20,"cut_short":false},{"speaker":"business","text":"Um 19:00 Uhr ginge es.","offset_seconds":22,"cut_short":false},{"speaker":"agent","text":"Geht das draußen?","offset_seconds":25,"cut_short":false},{"speaker":"business","text":"Nein, die Terrasse ist leider voll.","offset_seconds":27,"cut_short":false},{"speaker":"agent","text":"Ginge es denn drinnen?","offset_seconds":31,"cut_short":false},{"speaker":"business","text":"Ja, das geht.","offset_seconds":33,"cut_short":false},{"speaker":"agent","text":"Zusammengefasst: Tisch für 4 am Mittwoch, 3. März, 19:00 Uhr, Drinnen statt draußen. Können Sie das zusagen?","offset_seconds":35,"cut_short":false},{"speaker":"business","text":"Ja, das stimmt so.","offset_seconds":43,"cut_short":false},{"speaker":"agent","text":"Dann reserviere ich für Erika Beispiel. Rückrufnummer: […].","offset_seconds":46,"cut_short":false},{"speaker":"business","text":"Gut, das habe ich notiert.","offset_seconds":50,"cut_short":false},{"speaker":"agent","text":"Abgemacht, danke. Auf Wiederhören.","offset_seconds":53,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","available":"yes","time":"19:00","outside":"no","committed":"yes","concession":"indoors","slots":"unknown","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(35,'2e30e431ca',0,0,'way/900000001181','+493023125115','final','muster-4cb2bca1c1de48df95238a954171d955',NULL,NULL,'69efc5355067cbb5',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"agreed","explanation":{"key":"verdicts.why.agreed_at","values":{"price":{"money":"245.00","currency":"EUR"}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","committed":"yes","does_job":"yes","price":"245.00","price_kind":"exact","currency":"EUR","price_covers":"all","earliest_date":"2027-03-08","concession":"none"},"facts":[{"name":"does_job","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Übernimmt die Arbeit","en":"Does the job"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, das machen wir.","standing":"heard","doubt":null},{"name":"price","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Preis","en":"Price"}}}},"value":{"key":"verdicts.value","values":{"value":{"money":"245.00","currency":"EUR"}}},"quote":"Das kostet 245,00 €.","standing":"heard","doubt":null},{"name":"price_covers","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Im Preis enthalten","en":"The price covers"}}}},"value":{"key":"verdicts.value","values":{"value":{"text":{"de":"Arbeit und Material","en":"Labour and parts"}}}},"quote":"Ja, da ist alles drin.","standing":"heard","doubt":null},{"name":"earliest_date","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Frühester Termin","en":"Earliest date"}}}},"value":{"key":"verdicts.value","values":{"value":{"date":"2027-03-08"}}},"quote":"Am Montag, 8. März ginge es.","standing":"heard","doubt":null}],"price":{"amount":"245.00","currency":"EUR"},"committed":true,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"does_job":{"value":"yes","standing":"heard"},"price":{"value":"245.00","standing":"heard"},"price_kind":{"value":"exact","standing":"heard"},"currency":{"value":"EUR","standing":"heard"},"price_covers":{"value":"all","standing":"heard"},"earliest_date":{"value":"2027-03-08","standing":"heard"},"concession":{"value":"none","standing":"reported"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Kfz-Werkstatt Schraubenzwerg, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und hatte schon nach einem Preis gefragt und möchte nun einen Auftrag erteilen; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":13,"cut_short":false},{"speaker":"agent","text":"Es geht um Folgendes: Bremsbeläge vorn wechseln, VW Golf 7. Machen Sie das?","offset_seconds":15,"cut_short":false},{"speaker":"business","text":"Ja, das machen wir.","offset_seconds":21,"cut_short":false},{"speaker":"agent","text":"Was kostet das mit Steuer?","offset_seconds":24,"cut_short":false},{"speaker":"business","text":"Das kostet 245,00 €.","offset_seconds":27,"cut_short":false},{"speaker":"agent","text":"Mit Arbeit und Material?","offset_seconds":29,"cut_short":false},{"speaker":"business","text":"Ja, da ist alles drin.","offset_seconds":32,"cut_short":false},{"speaker":"agent","text":"Wann ginge es frühestens?","offset_seconds":35,"cut_short":false},{"speaker":"business","text":"Am Montag, 8. März ginge es.","offset_seconds":38,"cut_short":false},{"speaker":"agent","text":"Zusammengefasst: Bremsbeläge vorn wechseln, VW Golf 7, 245,00 €, Im Preis enthalten Arbeit und Material, Montag, 8. März. Können Sie das zusagen?","offset_seconds":41,"cut_short":false},{"speaker":"business","text":"Ja, das stimmt so.","offset_seconds":51,"cut_short":false},{"speaker":"agent","text":"Dann buche ich das verbindlich für diesen Tag, auf den Namen Alex Example. Rückrufnummer: […].","offset_seconds":53,"cut_short":false},{"speaker":"business","text":"Gut, das habe ich notiert.","offset_seconds":60,"cut_short":false},{"speaker":"agent","text":"Abgemacht, danke. Auf Wiederhören.","offset_seconds":63,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","does_job":"yes","price":"245.00","price_kind":"exact","currency":"EUR","price_covers":"all","earliest_date":"2027-03-08","time":"unknown","committed":"yes","concession":"none","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(36,'67f28ef833',0,0,'node/900000001161','+493023125108','final','muster-5254d011f1492afdc157b5d4b14cd6b2',NULL,NULL,'c61da68dbafde5b1',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'may_stand','{"verdict":"may_stand","reason":"cut_off","explanation":{"key":"verdicts.may_stand","values":{"cause":{"key":"verdicts.why.cut_off","values":{}}}},"answer":{"answered_by":"person","finished":"no","declined":"no","do_not_call":"no","delivers":"yes","item_1_quantity":"2","items_confirmed":"yes","price":"22.80","price_kind":"exact","currency":"EUR","eta_minutes":"30","concession":"none"},"facts":[{"name":"delivers","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Liefert hierher","en":"Delivers here"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.yes","values":{}}}},"quote":"Ja, da liefern wir hin.","standing":"heard","doubt":null},{"name":"items_confirmed","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Bestellung","en":"Order"}}}},"value":{"key":"verdicts.list","values":{"parts":[{"key":"verdicts.item.line","values":{"n":2,"name":"Pizza Margherita"}}]}},"quote":"2 Mal Pizza Margherita, gern.","standing":"heard","doubt":null},{"name":"price","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Gesamtpreis","en":"Total"}}}},"value":{"key":"verdicts.value","values":{"value":{"money":"22.80","currency":"EUR"}}},"quote":"Mit Lieferung macht das 22,80 €.","standing":"heard","doubt":null},{"name":"eta_minutes","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Wartezeit","en":"Wait"}}}},"value":{"key":"verdicts.value","values":{"value":{"key":"verdicts.span.minutes","values":{"count":30}}}},"quote":"Das dauert 30 Minuten.","standing":"heard","doubt":null}],"price":{"amount":"22.80","currency":"EUR"},"committed":true,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"delivers":{"value":"yes","standing":"heard"},"item_1_quantity":{"value":"2","standing":"heard"},"items_confirmed":{"value":"yes","standing":"heard"},"price":{"value":"22.80","standing":"heard"},"price_kind":{"value":"exact","standing":"heard"},"currency":{"value":"EUR","standing":"heard"},"eta_minutes":{"value":"30","standing":"heard"},"concession":{"value":"none","standing":"reported"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Burger Seemannsgarn, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und möchte etwas liefern lassen; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Ja, bitte?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Liefern Sie an die Adresse Beispielweg?","offset_seconds":12,"cut_short":false},{"speaker":"business","text":"Ja, da liefern wir hin.","offset_seconds":15,"cut_short":false},{"speaker":"agent","text":"Haben Sie Pizza Margherita?","offset_seconds":18,"cut_short":false},{"speaker":"business","text":"Ja, haben wir.","offset_seconds":21,"cut_short":false},{"speaker":"agent","text":"2 Stück, bitte.","offset_seconds":23,"cut_short":false},{"speaker":"business","text":"2 Mal Pizza Margherita, gern.","offset_seconds":25,"cut_short":false},{"speaker":"agent","text":"Was macht das mit allen Gebühren?","offset_seconds":28,"cut_short":false},{"speaker":"business","text":"Mit Lieferung macht das 22,80 €.","offset_seconds":32,"cut_short":false},{"speaker":"agent","text":"Wie lange dauert das?","offset_seconds":35,"cut_short":false},{"speaker":"business","text":"Das dauert 30 Minuten.","offset_seconds":38,"cut_short":false},{"speaker":"agent","text":"Zusammengefasst: 2 Mal Pizza Margherita, insgesamt 22,80 €, 30 Minuten. Können Sie das zusagen?","offset_seconds":40,"cut_short":false},{"speaker":"business","text":"Ja, das stimmt so.","offset_seconds":47,"cut_short":false},{"speaker":"agent","text":"Dann bestelle ich für Erika Beispiel, Beispielweg 1, Musterstadt. Rückrufnummer: […].","offset_seconds":49,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"no","declined":"no","do_not_call":"no","call_back_at":"unknown","notes":"unknown","delivers":"yes","items_confirmed":"yes","item_1_quantity":"2","price":"22.80","price_kind":"exact","currency":"EUR","eta_minutes":"30","committed":"unknown","concession":"none","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(37,'417a98ff64',0,0,'node/900000001148','+493023125104','final','muster-560370355955171e0dbf09334a36c67f',NULL,NULL,'6cdb02451cbc9c14',0,0,0,NULL,NULL,NULL,1803985200.0,1803985200.0,1803985200.0,NULL,'declined','{"verdict":"declined","reason":"call_back","explanation":{"key":"verdicts.why.call_back","values":{"at":{"datetime":"2027-03-02T12:30:00+01:00"}}},"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","committed":"no"},"facts":[],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":"2027-03-02T12:30:00+01:00","do_not_call":false,"undisclosed":false,"evidence":{},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[{"speaker":"business","text":"Gasthaus zum Einhorn, guten Tag?","offset_seconds":0,"cut_short":false},{"speaker":"agent","text":"Guten Tag, ich bin eine KI im Kundenauftrag und möchte etwas liefern lassen; es wird mitgeschrieben.","offset_seconds":3,"cut_short":false},{"speaker":"business","text":"Gerade ist hier die Hölle los. Können Sie es in 30 Minuten noch einmal versuchen?","offset_seconds":10,"cut_short":false},{"speaker":"agent","text":"Es ist also nichts bestellt, bitte nichts zubereiten. Danke, auf Wiederhören.","offset_seconds":17,"cut_short":false}]',1,'rehearsal',NULL,NULL,'possible','{"ending":"connected","result":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","call_back_at":"in 30 minutes","notes":"unknown","delivers":"unknown","items_confirmed":"unknown","item_1_quantity":"unknown","price":"unknown","price_kind":"unknown","currency":"unknown","eta_minutes":"unknown","committed":"no","concession":"none","open_questions":"unknown","business_contact":"unknown","will_ring_back":"unknown"},"transcript":[],"connected":true,"entered":[],"recorded":false,"typed_words":false,"open_questions":[]}',0);
INSERT INTO "calls" VALUES(38,'47b1e900d7',0,0,'node/900000001145','+493023125101','recorded','muster-08211ef51f8c8f32312198bdf7e8965c','{"phone": "+493023125101"}',NULL,NULL,0,0,0,NULL,NULL,1803985200.0,1803985200.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,'rehearsal',1803985200.0,NULL,NULL,NULL,0);
INSERT INTO "calls" VALUES(39,'11d3723728',0,1,'list/53463ebd1659','+493023125904','final',NULL,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,1803985200.0,NULL,1803985200.0,NULL,'fit','{"verdict":"fit","reason":"fits","explanation":{"key":"verdicts.why.answered","values":{}},"answer":{"answered_by":"person","finished":"yes","answer_1":"Ja, seit gestern"},"facts":[{"name":"answer_1","label":{"key":"verdicts.value","values":{"value":{"text":{"de":"Ist Reparatur 10482257 fertig?","en":"Ist Reparatur 10482257 fertig?"}}}},"value":{"key":"verdicts.value","values":{"value":"Ja, seit gestern"}},"quote":null,"standing":"entered","doubt":null}],"price":null,"committed":false,"concession":null,"agreed_for":null,"call_back_at":null,"do_not_call":false,"undisclosed":false,"evidence":{"answer_1":{"value":"Ja, seit gestern","standing":"entered"}},"phone_hours":null,"recording_unannounced":false,"open_questions":[],"slots":[],"contacts":[],"will_ring_back":false}',NULL,NULL,NULL,'[]',1,'by_hand',NULL,NULL,NULL,'{"ending":"connected","result":{"answered_by":"person","finished":"yes","answer_1":"Ja, seit gestern"},"transcript":[],"connected":true,"entered":["finished","answer_1","answered_by"],"recorded":false,"typed_words":false,"open_questions":[]}',0);
CREATE TABLE do_not_call (
	phone TEXT NOT NULL, 
	name TEXT NOT NULL, 
	asked BOOLEAN NOT NULL, 
	added_at DOUBLE NOT NULL, 
	PRIMARY KEY (phone)
);
INSERT INTO "do_not_call" VALUES('+493023125903','Gasthof',0,1803985200.0);
CREATE TABLE errand_files (
	digest TEXT NOT NULL, 
	source TEXT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "errand_files" VALUES('18005c3a03ece40ff5a2df850dddcb920c55457dcd6b77a61e42c5e88f89d081','title = { de = "Termin vereinbaren", en = "Make an appointment" }
summary.de = "Bucht den ersten Termin, der in Ihre Zeiten passt: Praxis, Tierarzt, Werkstatt, Friseur oder Pflege."
summary.en = "Books the first appointment that suits your times: dentist, doctor, vet, garage, hairdresser or care."
icon = "appointment"
strategy = "cascade"

subject = { de = "{concern}[ ({provider})]", en = "{concern}[ ({provider})]" }
request = { de = "Ich möchte einen Termin.", en = "I would like an appointment." }
commit = { de = "Dann buche ich das für {name}.", en = "Then I''m booking it for {name}." }

[find]
radius_km = 5
window = ["09:00", "12:00"]

[fields.provider]
kind = "choice"
label = { de = "Bei wem?", en = "With whom?" }
options_from = "practices"
required = true

[fields.provider.options]
dentist = { de = "Zahnarzt", en = "Dentist", also = ["Zahnärztin", "Zahnarztpraxis"], categories = ["amenity=dentist", "healthcare=dentist"] }
doctor = { de = "Arzt, gleich welcher Richtung", en = "Doctor of any kind", also = ["Arzt", "Ärztin", "Hausarzt", "doctors", "GP"], categories = ["amenity=doctors", "healthcare=doctor"] }
vet = { de = "Tierarzt", en = "Vet", also = ["Tierärztin", "veterinary"], categories = "amenity=veterinary" }
garage = { de = "Autowerkstatt", en = "Garage", also = ["Werkstatt", "car repair"], categories = "shop=car_repair", window = ["09:00", "16:30"] }
hairdresser = { de = "Friseur", en = "Hairdresser", also = ["Frisör", "barber"], categories = "shop=hairdresser", window = ["10:00", "17:00"] }
care = { de = "Pflege", en = "Care", also = "Pflegedienst", categories = ["amenity=social_facility", "amenity=nursing_home"], window = ["09:00", "16:00"] }

[fields.concern]
kind = "text"
label = { de = "Art des Termins", en = "Kind of appointment" }
hint.de = "Zum Beispiel Kontrolle oder Haarschnitt. Das hört jeder Angerufene, nennen Sie also keine Beschwerden."
hint.en = "For example a check-up or a haircut. Everyone who is rung hears this, so leave out any symptoms."
required = true

[fields.first_day]
kind = "date"
label = { de = "Frühester Tag", en = "First possible day" }

[fields.last_day]
kind = "date"
label = { de = "Spätester Tag", en = "Last possible day" }
required = true

[fields.earliest]
kind = "time"
label = { de = "Früheste Uhrzeit", en = "Earliest time" }

[fields.latest]
kind = "time"
label = { de = "Späteste Uhrzeit", en = "Latest time" }

[fields.insurance]
kind = "choice"
label = { de = "Wer soll zahlen?", en = "Who should pay?" }
hint = { de = "Nur für Arzt, Zahnarzt und Pflege", en = "Only for a doctor, a dentist or care" }
options.statutory = { de = "Gesetzliche Kasse", en = "Public health cover", also = ["gesetzlich", "NHS", "public"] }
options.private = { de = "Private Versicherung", en = "Private insurance", also = "privat" }
remember = true

[questions.available]
kind = "yes_no"
label = { de = "Vergibt Termine", en = "Takes appointments" }
ask.de = "{concern}, bitte. Nehmen Sie noch jemanden auf?"
ask.en = "{concern}, please. Are you taking anyone new?"
must = "yes"
reason = "no_appointments"
fails = { de = "Vergibt dafür zurzeit keine Termine.", en = "Is not taking appointments for this." }
replies.yes = { de = "Ja, das machen wir gern.", en = "Yes, we are." }
replies.no = { de = "Nein, wir nehmen zurzeit leider niemanden auf.", en = "No, sorry, we are not taking anyone new." }

[questions.date]
kind = "date"
label = { de = "Tag", en = "Day" }
ask.de = "Welcher Tag ist[ ab {first_day}] bis {last_day} frei?"
ask.en = "Which day is free[ from {first_day}] up to {last_day}?"
at_least = "first_day"
at_most = "last_day"
reason = "wrong_day"

[questions.time]
kind = "time"
label = { de = "Uhrzeit", en = "Time" }
ask.de = "Welche Uhrzeit ginge[ ab {earliest}][ bis {latest}]?"
ask.en = "What time is free[ from {earliest}][ up to {latest}]?"
at_least = "earliest"
at_most = "latest"
required = true
reason = "wrong_time"

[questions.covered]
kind = "yes_no"
label = { de = "Wird übernommen", en = "Covered" }
needs = "insurance"
ask.de = "Zahlt das die {insurance}?"
ask.en = "Does their {insurance} pay for that?"
must = "yes"
reason = "not_covered"
fails = { de = "Bietet den Termin nur für Selbstzahler an.", en = "Offers the appointment only if you pay yourself." }
replies.no = { de = "Nein, den gibt es nur für Selbstzahler.", en = "No, that one is for paying patients only." }

[questions.price]
kind = "money"
label = { de = "Selbst zu zahlen", en = "To pay yourself" }
needs = "pay_privately"
ask = { de = "Was kostet der Termin dann genau?", en = "What exactly would the appointment cost?" }
at_most = "pay_privately"
replies.value = { de = "Das kostet {value}.", en = "That would be {value}." }

[concessions.another_day]
kind = "date"
label = { de = "Notfalls ein späterer Tag", en = "A later day if need be" }
hint = { de = "Bis wann spätestens?", en = "Until when at the latest?" }
relaxes = "date"
ask = { de = "Ginge es an einem späteren Tag?", en = "Would a later day be possible?" }
used = { de = "Ein späterer Tag, bis {another_day}", en = "A later day, up to {another_day}" }

[concessions.pay_privately]
kind = "money"
label = { de = "Notfalls selbst zahlen", en = "Pay yourself if need be" }
hint = { de = "Bis zu welchem Betrag?", en = "Up to what amount?" }
relaxes = "covered"
ask = { de = "Ginge es als Selbstzahler?", en = "Could it be paid for privately?" }
used = { de = "Selbst zahlen, bis zu {pay_privately}", en = "Paying yourself, up to {pay_privately}" }

[[rehearsal]]
answers = { available = "no" }

[[rehearsal]]
answers = { date = 45 }

[[rehearsal]]
answers = { date = 12 }

[[rehearsal]]
answers = { date = 3, covered = "no", price = 65 }

[[rehearsal]]
answers = { date = 4 }
');
INSERT INTO "errand_files" VALUES('21996010b4459dc52683391b6bdadc312c47d157953a94a88334eedbb8070a6e','title = { de = "Etwas fragen", en = "Ask anything" }
summary.de = "Stellt Ihre eigenen Fragen, einem Betrieb oder vielen, und sammelt die Antworten."
summary.en = "Puts your own questions to one business or to many, and collects the answers."
icon = "ask"
strategy = "survey"

subject = { de = "{question}", en = "{question}" }
request = { de = "Ich habe eine Frage.", en = "I have a question." }
fit_label = { de = "Beantwortet", en = "Answered" }

[find]
whom = "any"
radius_km = 5

[lists.questions]
row = { de = "Frage", en = "Question" }
add = { de = "Weitere Frage", en = "Add a question" }
most = 5

[fields.question]
each = "questions"
kind = "text"
label = { de = "Ihre Frage", en = "Your question" }
hint.de = "So, wie Sie sie am Telefon stellen würden, in der Sprache des Anrufs."
hint.en = "As you would put it on the phone, in the language of the call."
required = true

[fields.answer_type]
each = "questions"
kind = "choice"
label = { de = "Art der Antwort", en = "Kind of answer" }
options.text = { de = "In Worten", en = "In words", also = ["any", "frei"] }
options.yes_no = { de = "Ja oder nein", en = "Yes or no", also = "ja nein" }
options.money = { de = "Ein Preis", en = "A price", also = ["price", "Preis"] }
options.time = { de = "Eine Uhrzeit", en = "A time of day", also = "Uhrzeit" }
options.date = { de = "Ein Tag", en = "A day", also = ["day", "Tag", "Datum"] }
options.number = { de = "Eine Anzahl", en = "A number", also = ["Anzahl", "Zahl"] }
folded = true

[fields.wanted]
each = "questions"
kind = "text"
kind_from = "answer_type"
label = { de = "Erhoffte Antwort", en = "Answer hoped for" }
hint.de = "Ja oder nein, sonst das Höchste oder Späteste. Muster hört auf, sobald ein Betrieb alles so beantwortet."
hint.en = "Yes or no, or else the most or the latest. Muster stops once a business answers everything as hoped."
folded = true

[fields.kind]
kind = "choice"
label = { de = "Art des Betriebs", en = "Kind of business" }
hint = { de = "Zum Beispiel Hotel, Bäckerei oder Optiker", en = "For example hotel, bakery or optician" }
options_from = ["businesses", "practices"]
required = true

[questions.answer]
each = "questions"
numbered = true
kind = "text"
kind_from = "answer_type"
wants = "wanted"
label = { de = "{question}", en = "{question}" }
ask = { de = "{question}", en = "{question}" }
reason = "not_as_hoped"

[ranking]
by = "answer"

[variants.several]
needs = "questions"
request = { de = "Ich habe ein paar Fragen.", en = "I have a few questions." }

[variants.until_found]
needs = "wanted"
strategy = "cascade"
fit_label = { de = "Wie erhofft beantwortet", en = "Answered as hoped" }

[[rehearsal]]
answers = { answer = "no" }

[[rehearsal]]
behaviour = "voicemail"

[[rehearsal]]
answers = { answer = "yes" }

[[rehearsal]]
answers = { answer = "yes" }
');
INSERT INTO "errand_files" VALUES('1989475a63213d4d4ddd2177525fbe26f25b9b5e0264c2a64735d038be8dd59e','title = { de = "Verschieben oder absagen", en = "Move or cancel a booking" }
summary.de = "Verlegt oder storniert einen Termin oder Tisch, den Sie schon haben."
summary.en = "Moves or cancels an appointment or a table that you already have."
icon = "change"
strategy = "cascade"

# A read-back names the new day next, so this must not end on the old one.
subject.de = "{what} vom {day} auf einen neuen Termin"
subject.en = "{what} from {day} to a new time"
request = { de = "Ich möchte eine Buchung verschieben.", en = "I would like to move a booking." }
commit.de = "Dann buche ich verbindlich darauf um, statt {day}."
commit.en = "Then I''m moving the booking to that time, in place of {day}."
agreed.de = "Dann ist das so umgebucht. Vielen Dank, auf Wiederhören."
agreed.en = "The booking is moved, then. Thank you, goodbye."
not_agreed.de = "Dann ist nichts geändert, und die Buchung bleibt bestehen. Vielen Dank, auf Wiederhören."
not_agreed.en = "So nothing is changed, and the booking stays as it is. Thank you, goodbye."
fit_label = { de = "Verschoben", en = "Moved" }
undo = false

[[rules]]
de = "Gib die bisherige Buchung nie auf, bevor die neue Zeit bestätigt ist, auch nicht auf Bitten."
en = "Never give up the present booking before the new time is confirmed, even if asked to."

[[rules]]
de = "Wurde eine neue Zeit genannt und du gibst auf, frage erst, ob die Buchung bestehen bleibt."
en = "If a new time was named and you give up, first ask whether the booking stays as it is."

[find]
whom = "one"
radius_km = 15
window = ["09:00", "18:00"]

[fields.action]
kind = "choice"
label = { de = "Was soll geschehen?", en = "What should happen?" }
options.move = { de = "Verschieben", en = "Move it", also = ["verlegen", "umbuchen", "reschedule"] }
options.cancel = { de = "Absagen", en = "Cancel it", also = "stornieren" }
required = true

[fields.what]
kind = "text"
label = { de = "Was ist gebucht?", en = "What is booked?" }
hint = { de = "Zum Beispiel: Haarschnitt, Tisch für vier", en = "For example: a haircut, a table for four" }
required = true

[fields.day]
kind = "date"
label = { de = "Gebuchter Tag", en = "Day booked" }
required = true

[fields.at]
kind = "time"
label = { de = "Gebuchte Uhrzeit", en = "Time booked" }

[fields.booked_as]
kind = "text"
label = { de = "Gebucht auf den Namen", en = "Booked in the name of" }
hint = { de = "Wird gleich genannt, damit man die Buchung findet.", en = "It is said at once, so that they can find the booking." }
required = true
remember = true
personal = true

[fields.first_day]
kind = "date"
label = { de = "Neuer Tag frühestens", en = "New day at the earliest" }
needs = "action"
on = "move"

[fields.last_day]
kind = "date"
label = { de = "Neuer Tag spätestens", en = "New day at the latest" }
needs = "action"
on = "move"
required = true

[fields.earliest]
kind = "time"
label = { de = "Neue Uhrzeit frühestens", en = "New time at the earliest" }
needs = "action"
on = "move"

[fields.latest]
kind = "time"
label = { de = "Neue Uhrzeit spätestens", en = "New time at the latest" }
needs = "action"
on = "move"

[fields.reference]
kind = "code"
label = { de = "Buchungsnummer", en = "Booking reference" }
folded = true
personal = true

[questions.found]
kind = "yes_no"
label = { de = "Buchung gefunden", en = "Booking found" }
ask.de = "Finden Sie die Buchung für {booked_as}: {what} am {day}[ um {at}][, Nummer {reference}]?"
ask.en = "Can you find the booking for {booked_as}: {what} on {day}[ at {at}][, reference {reference}]?"
must = "yes"
reason = "booking_not_found"
fails = { de = "Findet die Buchung nicht. Es wurde nichts geändert.", en = "Cannot find the booking. Nothing was changed." }
replies.yes = { de = "Ja, die habe ich hier.", en = "Yes, I have it here." }
replies.no = { de = "Nein, dazu finde ich nichts.", en = "No, I can''t find that." }

[questions.date]
kind = "date"
label = { de = "Neuer Tag", en = "New day" }
needs = "action"
on = "move"
ask.de = "Welcher Tag ist stattdessen[ ab {first_day}] bis {last_day} frei?"
ask.en = "Which day is free instead[, from {first_day}] up to {last_day}?"
at_least = "first_day"
at_most = "last_day"
reason = "wrong_day"

[questions.time]
kind = "time"
label = { de = "Neue Uhrzeit", en = "New time" }
needs = "action"
on = "move"
ask.de = "Um wie viel Uhr[, ab {earliest}][ bis {latest}]?"
ask.en = "What time[, from {earliest}][ up to {latest}]?"
at_least = "earliest"
at_most = "latest"
required = true
reason = "wrong_time"

[questions.free_of_charge]
kind = "yes_no"
label = { de = "Ohne Gebühr", en = "No fee" }
ask = { de = "Geht das ohne Gebühr?", en = "Is that free of charge?" }
must = "yes"
reason = "fee"
fails = { de = "Verlangt eine Gebühr. Es wurde nichts geändert.", en = "Would charge a fee. Nothing was changed." }
replies.yes = { de = "Ja, das kostet nichts.", en = "Yes, it is." }
replies.no = { de = "Nein, so kurzfristig berechnen wir etwas.", en = "No, we charge at such short notice." }

[questions.price]
kind = "money"
label = { de = "Gebühr", en = "Fee" }
needs = "pay_fee"
ask = { de = "Wie hoch ist die Gebühr genau?", en = "How much exactly is the fee?" }
at_most = "pay_fee"
replies.value = { de = "Das sind {value}.", en = "That is {value}." }

[concessions.another_day]
kind = "date"
label = { de = "Notfalls ein späterer Tag", en = "A later day if need be" }
hint = { de = "Nur beim Verschieben. Bis wann spätestens?", en = "Only when moving. Until when at the latest?" }
relaxes = "date"
ask = { de = "Ginge es an einem späteren Tag?", en = "Would a later day be possible?" }
used = { de = "Ein späterer Tag, bis {another_day}", en = "A later day, up to {another_day}" }

[concessions.pay_fee]
kind = "money"
label = { de = "Notfalls eine Gebühr zahlen", en = "Pay a fee if need be" }
hint = { de = "Bis zu welchem Betrag?", en = "Up to what amount?" }
relaxes = "free_of_charge"
ask = { de = "Ginge es denn gegen Gebühr?", en = "Could it be done for a fee, then?" }
used = { de = "Eine Gebühr, bis zu {pay_fee}", en = "A fee, up to {pay_fee}" }

[variants.cancelling]
needs = "action"
on = "cancel"
without = "rules"
subject = { de = "Absage: {what} am {day}", en = "Cancelling {what} on {day}" }
request = { de = "Ich möchte eine Buchung absagen.", en = "I would like to cancel a booking." }
commit = { de = "Dann sage ich die Buchung verbindlich ab.", en = "Then I am cancelling the booking." }
agreed.de = "Dann ist das so abgesagt. Vielen Dank, auf Wiederhören."
agreed.en = "The booking is cancelled, then. Thank you, goodbye."
fit_label = { de = "Abgesagt", en = "Cancelled" }

[[rehearsal]]
answers = { date = 6 }

[[rehearsal]]
answers = { date = 60 }

[[rehearsal]]
answers = { date = 5, free_of_charge = "no", price = 20 }
');
INSERT INTO "errand_files" VALUES('1b2b8fba0c693c9390e7105ed98dc5a62a6450b3ecafe35c8f127d3112564ee5','title = { de = "Essen liefern lassen", en = "Get food delivered" }
summary.de = "Bestellt beim ersten Restaurant, das alles hat und im Budget bleibt."
summary.en = "Orders from the first restaurant that has everything and stays within your budget."
icon = "delivery"
strategy = "cascade"

subject = { de = "{items}", en = "{items}" }
request = { de = "Ich möchte etwas liefern lassen.", en = "I would like a delivery." }
commit.de = "Dann bestelle ich für {name}, {address}.[ Noch etwas: {note}.]"
commit.en = "Then I''m ordering for {name}, {address}.[ Also: {note}.]"

[find]
categories = ["amenity=restaurant", "amenity=fast_food"]
services = "delivery"
radius_km = 3
wishes = "craving"
window = ["12:00", "21:00"]
weekends = true

[fields.items]
kind = "items"
label = { de = "Was möchten Sie bestellen?", en = "What would you like to order?" }
hint = { de = "Zum Beispiel: 2 x Pizza Margherita", en = "For example: 2 x Pizza Margherita" }
required = true

[fields.address]
kind = "address"
label = { de = "Lieferadresse", en = "Delivery address" }
hint.de = "Die Hausnummer wird erst bei der Bestellung genannt, oder wenn das Restaurant darauf besteht."
hint.en = "The house number is told only with the order, or if the restaurant insists."
required = true
remember = true

[fields.budget]
kind = "money"
label = { de = "Budget", en = "Budget" }
hint.de = "Der Gesamtpreis an der Tür, mit allen Gebühren. Das Restaurant erfährt es nicht."
hint.en = "The total at the door, with all fees. The restaurant is never told."
required = true

[fields.max_minutes]
kind = "minutes"
label = { de = "Längste Wartezeit in Minuten", en = "Longest wait in minutes" }

[fields.craving]
kind = "text"
label = { de = "Lieblingsküche", en = "Favourite cuisine" }
hint.de = "Zum Beispiel italienisch. Passende Restaurants werden zuerst angerufen."
hint.en = "For example Italian. Restaurants that match are rung first."
folded = true

[fields.note]
kind = "text"
label = { de = "Hinweis zur Lieferung", en = "Note for the driver" }
hint = { de = "Zum Beispiel: bitte zweimal klingeln", en = "For example: please ring twice" }
folded = true

[questions.delivers]
kind = "yes_no"
label = { de = "Liefert hierher", en = "Delivers here" }
ask.de = "Liefern Sie an die Adresse {address:street}?"
ask.en = "Do you deliver to {address:street}?"
must = "yes"
reason = "does_not_deliver"
fails = { de = "Liefert nicht an diese Adresse.", en = "Does not deliver to this address." }
replies.yes = { de = "Ja, da liefern wir hin.", en = "Yes, we deliver there." }
replies.no = { de = "Nein, so weit fahren wir leider nicht.", en = "No, sorry, we don''t go that far." }

[questions.items_confirmed]
kind = "items"
label = { de = "Bestellung", en = "Order" }
equals = "items"

[questions.price]
kind = "money"
label = { de = "Gesamtpreis", en = "Total" }
ask = { de = "Was macht das mit allen Gebühren?", en = "What''s the total, including fees?" }
at_most = "budget"
replies.value = { de = "Mit Lieferung macht das {value}.", en = "With delivery that comes to {value}." }

[questions.eta_minutes]
kind = "minutes"
label = { de = "Wartezeit", en = "Wait" }
ask = { de = "Wie lange dauert das?", en = "How long will it take?" }
at_most = "max_minutes"
reason = "too_slow"
replies.value = { de = "Das dauert {value}.", en = "That will take {value}." }

[concessions.longer_wait]
kind = "minutes"
label = { de = "Notfalls länger warten", en = "Wait longer if need be" }
hint = { de = "Bis zu wie vielen Minuten insgesamt?", en = "Up to how many minutes in all?" }
relaxes = "eta_minutes"
ask.de = "Etwas länger ginge vielleicht. Was können Sie zusagen?"
ask.en = "A little longer might do. What can you promise?"
used.de = "Längere Wartezeit, bis zu {longer_wait}"
used.en = "A longer wait, up to {longer_wait}"

[[rehearsal]]
answers = { price = 17.50, eta_minutes = 30 }

[[rehearsal]]
answers = { price = 13, price_kind = "estimate", eta_minutes = 40 }

[[rehearsal]]
answers = { price = 12.50, eta_minutes = 35 }
lacks = ["Calzone", "Sushi", "Tiramisu"]

[[rehearsal]]
behaviour = "call_back"

[[rehearsal]]
answers = { delivers = "no" }

[[rehearsal]]
answers = { price = 11, eta_minutes = 55 }

[[rehearsal]]
behaviour = "voicemail"

[[rehearsal]]
behaviour = "drops"
answers = { price = 12, eta_minutes = 30 }
');
INSERT INTO "errand_files" VALUES('8853e0589e09ba714f790931674d2f010cb9b33ebb7ec9bf1eb1039d5443865a','title = { de = "Ersatzteil finden", en = "Find a part" }
summary.de = "Fragt der Reihe nach, bis ein Geschäft das Teil vorrätig hat. Es wird nichts bestellt."
summary.en = "Asks one shop after another until one has the part in stock. Nothing is ordered."
icon = "part"
strategy = "cascade"

subject = { de = "{parts}[ für {fits}]", en = "{parts}[ for {fits}]" }
request = { de = "Ich suche ein Ersatzteil.", en = "I need a part." }

[find]
radius_km = 8

[lists.parts]
row = { de = "Teil", en = "Part" }
add = { de = "Weiteres Teil", en = "Add a part" }
line.de = "[{quantity} x ]{part}[ (Teilenummer {part_number})]"
line.en = "[{quantity} x ]{part}[ (part number {part_number})]"

[fields.shop]
kind = "choice"
label = { de = "Art des Geschäfts", en = "Kind of shop" }
required = true
default = "car_parts"

[fields.shop.options]
car_parts = { de = "Autoteile", en = "Car parts", categories = "shop=car_parts" }
bicycle = { de = "Fahrrad", en = "Bicycle", also = "bike", categories = "shop=bicycle" }
hardware = { de = "Eisenwaren und Baumarkt", en = "Hardware and DIY", also = ["Eisenwaren", "Baumarkt", "DIY"], categories = ["shop=hardware", "shop=doityourself"] }
electronics = { de = "Elektronik und Hausgeräte", en = "Electronics and appliances", also = "Elektronik", categories = ["shop=electronics", "shop=appliance", "shop=computer"] }
motorcycle = { de = "Motorrad", en = "Motorcycle", categories = "shop=motorcycle" }

[fields.part]
each = "parts"
kind = "text"
label = { de = "Welches Teil?", en = "Which part?" }
hint = { de = "Zum Beispiel: Lichtmaschine", en = "For example: alternator" }
required = true

[fields.part_number]
each = "parts"
kind = "code"
label = { de = "Teilenummer", en = "Part number" }
folded = true

[fields.quantity]
each = "parts"
kind = "number"
label = { de = "Stückzahl", en = "How many" }

[fields.fits]
kind = "text"
label = { de = "Passend für", en = "To fit" }
hint = { de = "Marke, Modell und Baujahr", en = "Make, model and year" }

[fields.budget]
kind = "money"
label = { de = "Budget", en = "Budget" }
hint = { de = "Für alles zusammen. Das Geschäft erfährt es nicht.", en = "For everything together. The shop is never told." }

[questions.in_stock]
each = "parts"
kind = "yes_no"
label = { de = "Vorrätig", en = "In stock" }
ask.de = "Haben Sie das Teil {part}[ für {fits}][, Nummer {part_number}]?"
ask.en = "Do you have the {part}[ for {fits}][, number {part_number}]?"
must = "yes"
reason = "out_of_stock"
fails = { de = "Hat das Teil nicht vorrätig.", en = "Does not have the part in stock." }
replies.yes = { de = "Moment. Ja, das liegt hier im Regal.", en = "Hang on. Yes, it is here on the shelf." }
replies.no = { de = "Nein, das müssten wir erst besorgen.", en = "No, we would have to get that in." }

[questions.quantity]
each = "parts"
kind = "number"
label = { de = "Vorrätige Stückzahl", en = "Number in stock" }
needs = "quantity"
ask = { de = "Wie viele?", en = "How many?" }
at_least = "quantity"
reason = "too_few"
replies.value = { de = "Wir haben {value} Stück da.", en = "We have {value} in stock." }

[questions.price]
kind = "money"
label = { de = "Preis", en = "Price" }
ask.de = "Was kostet das[, für alle {quantity}]?"
ask.en = "What does it cost[, for all {quantity}]?"
at_most = "budget"
replies.value = { de = "Das kostet {value}.", en = "That costs {value}." }

[follow_up]
label = { de = "Zurücklegen lassen", en = "Have it held" }
request.de = "Ich hatte schon angerufen und möchte nun ein Teil zurücklegen lassen."
request.en = "I rang earlier, and would now like to have a part held."
commit.de = "Dann legen Sie es bitte auf den Namen {name} zurück."
commit.en = "Then please hold it in the name of {name}."
fit_label = { de = "Zurückgelegt", en = "Held" }
asks = ["in_stock", "quantity", "price"]

[variants.several]
needs = "parts"
request = { de = "Ich suche ein paar Ersatzteile.", en = "I need a few parts." }
questions.in_stock.label = { de = "Vorrätig: {part}", en = "In stock: {part}" }
questions.in_stock.fails = { de = "Nicht vorrätig: {part}.", en = "Not in stock: {part}." }
questions.quantity.label = { de = "Stückzahl: {part}", en = "Number in stock: {part}" }
questions.price.label = { de = "Gesamtpreis", en = "Total" }
questions.price.ask = { de = "Was kostet alles zusammen genau?", en = "What exactly does it all come to?" }

[[rehearsal]]
answers = { price = 150, quantity = 2 }
lacks = ["Lichtmaschine", "alternator", "Anlasser", "starter"]

[[rehearsal]]
answers = { price = 260, quantity = 6 }

[[rehearsal]]
answers = { price = 165, quantity = 4 }

[[rehearsal]]
answers = { in_stock = "no" }
');
INSERT INTO "errand_files" VALUES('5a98233844bd97dcdf7254d28789b9825a9c0f834e205fbe893e2304e81c9adc','title = { de = "Medikament finden", en = "Find a medicine" }
summary.de = "Fragt Apotheken, wer alles am schnellsten hat, und lässt es auf Wunsch zurücklegen."
summary.en = "Asks pharmacies who has everything soonest, and has it held if you wish."
icon = "pharmacy"
strategy = "survey"

subject = { de = "{medications}", en = "{medications}" }
request = { de = "Ich suche ein Medikament.", en = "I need a medicine." }

[find]
categories = ["amenity=pharmacy", "healthcare=pharmacy"]
radius_km = 3
window = ["09:00", "18:00"]

[lists.medications]
row = { de = "Medikament", en = "Medicine" }
add = { de = "Weiteres Medikament", en = "Add a medicine" }
line.de = "{medication}[ {strength}][, Menge: {quantity}]"
line.en = "{medication}[ {strength}][, quantity: {quantity}]"

[fields.medication]
each = "medications"
kind = "text"
label = { de = "Medikament", en = "Medicine" }
hint = { de = "So, wie es auf der Packung oder dem Rezept steht", en = "As on the pack or the prescription" }
required = true

[fields.strength]
each = "medications"
kind = "text"
label = { de = "Stärke", en = "Strength" }
hint = { de = "Zum Beispiel: 400 mg", en = "For example: 400 mg" }

[fields.quantity]
each = "medications"
kind = "text"
label = { de = "Menge", en = "Quantity" }
hint = { de = "Zum Beispiel: 20 Tabletten", en = "For example: 20 tablets" }

[fields.alternatives]
each = "medications"
kind = "text"
label = { de = "Was auch recht ist", en = "What would also do" }
hint.de = "Nur, was Sie selbst nehmen dürfen. Zum Beispiel: ein Generikum"
hint.en = "Only what you know you may take. For example: a generic"
folded = true

[fields.hold_until]
kind = "datetime"
label = { de = "Gleich zurücklegen lassen bis", en = "Have it held at once, until" }
hint.de = "Muster fragt dann der Reihe nach und hört bei der ersten Apotheke auf, die alles da hat und zurücklegt."
hint.en = "Muster then asks one by one, and stops at the first pharmacy that has everything there and holds it."

[questions.in_stock]
each = "medications"
kind = "choice"
label = { de = "Vorrätig", en = "In stock" }
ask.de = "Haben Sie {medication}[ {strength}] da[, {quantity}]?[ Es ginge auch {alternatives}.]"
ask.en = "Could you check for {medication}[ {strength}][, {quantity}]?[ Or else {alternatives}.]"
options.yes = { de = "Ja", en = "Yes" }
options.partial = { de = "Nur zum Teil", en = "Only some" }
options.no = { de = "Nein", en = "No" }
must = "yes"
reason = "out_of_stock"
fails.de = "Hat es nicht oder nicht in dieser Menge vorrätig."
fails.en = "Does not have it in stock, or not that much of it."
replies.yes = { de = "Einen Moment. Ja, das haben wir da.", en = "One moment. Yes, we have that." }
replies.partial = { de = "Nein, wir haben nur noch 10 Stück.", en = "No, we have only 10 left." }
replies.no = { de = "Nein, das ist gerade leider aus.", en = "No, sorry, we are out of that." }

[questions.which]
each = "medications"
kind = "text"
label = { de = "Vorrätig ist", en = "What they have" }
needs = "alternatives"

[questions.checked]
kind = "choice"
label = { de = "Grundlage der Auskunft", en = "Basis of the answer" }
options.known = { de = "Nachgesehen oder sicher gewusst", en = "Checked, or known for certain" }
options.guessed.de = "Nur vermutet"
options.guessed.en = "Only a guess"
options.guessed.also = ["nicht nachgesehen", "nicht nachgeschaut", "haven''t checked"]
doubt = "guessed"
replies.guessed = { de = "Also, ich glaube schon. Nachsehen kann ich gerade nicht.", en = "Well, I think so. I can''t look just now." }

[questions.quantity]
kind = "number"
label = { de = "Vorrätige Menge", en = "Quantity in stock" }
needs = "in_stock"
ask = { de = "Wie viele haben Sie?", en = "How many have you got?" }
replies.value = { de = "Wir haben {value} Stück da.", en = "We have {value} in stock." }

[questions.can_order]
kind = "yes_no"
label = { de = "Kann es besorgen", en = "Can get it" }
instead_of = "in_stock"
ask = { de = "Könnten Sie es besorgen?", en = "Could you get it in?" }
replies.yes = { de = "Ja, das können wir besorgen.", en = "Yes, we can get it in." }
replies.no = { de = "Nein, das ist nicht lieferbar.", en = "No, our supplier is out of it too." }

[questions.ready_date]
kind = "date"
label = { de = "Wäre da am", en = "Would be there on" }
needs = "can_order"
ask = { de = "An welchem Tag wäre es da?", en = "Which day would it be there?" }

[questions.ready_time]
kind = "time"
label = { de = "Wäre da um", en = "Would be there by" }
needs = "can_order"
ask = { de = "Um wie viel Uhr wäre es da?", en = "What time would it be there?" }

[questions.price]
kind = "money"
label = { de = "Preis", en = "Price" }
ask = { de = "Was kostet die Packung?", en = "What does a pack cost?" }
replies.value = { de = "Das kostet {value}.", en = "That costs {value}." }

[questions.price_per]
kind = "choice"
label = { de = "Der Preis gilt", en = "The price is" }
options.pack.de = "Pro Packung"
options.pack.en = "Per pack"
options.pack.also = ["pro Packung", "Euro die Packung", "Packung kostet", "per pack", "per box", "pack costs"]
options.unit.de = "Pro Stück"
options.unit.en = "Per unit"
options.unit.also = [
    "pro Stück", "das Stück", "pro Tablette", "je Tablette", "pro Kapsel",
    "per unit", "per tablet", "per pill", "per capsule", "each tablet",
]
default = "pack"
replies.unit = { de = "Das gilt pro Stück.", en = "That is per unit." }

[questions.can_hold]
kind = "yes_no"
label = { de = "Würde es zurücklegen", en = "Would hold it" }
ask = { de = "Könnten Sie es bei Bedarf zurücklegen?", en = "Could you hold it if need be?" }
reason = "cannot_hold"
fails = { de = "Legt es nicht zurück.", en = "Will not hold it." }

[questions.hold_hours]
kind = "hours"
label = { de = "Bleibt zurückgelegt für", en = "Held for" }
needs = "can_hold"
ask = { de = "Wie lange?", en = "For how long?" }
replies.value = { de = "Für {value}.", en = "For {value}." }

[questions.needs_prescription]
kind = "yes_no"
label = { de = "Rezept nötig", en = "Prescription needed" }
ask = { de = "Ist es rezeptpflichtig?", en = "Is it prescription-only?" }
replies.yes = { de = "Ja, bitte das Rezept mitbringen.", en = "Yes, please bring the prescription." }
replies.no = { de = "Nein, das gibt es ohne Rezept.", en = "No, it is sold over the counter." }

[ranking]
by = ["in_stock", "ready_date", "ready_time", "price", "can_hold"]
like = "price_per"

[follow_up]
label = { de = "Zurücklegen lassen", en = "Have it held" }
request.de = "Ich hatte schon angerufen und möchte nun etwas zurücklegen lassen."
request.en = "I rang earlier, and would now like to have something held."
commit.de = "Dann legen Sie es bitte auf den Namen {name} zurück."
commit.en = "Then please hold it in the name of {name}."
fit_label = { de = "Zurückgelegt", en = "Held" }
asks = ["in_stock", "price", "hold_hours"]
needs = { in_stock = "yes", can_hold = "yes" }

[variants.several]
needs = "medications"
without = ["questions.quantity", "questions.price_per", "ranking.like"]
request = { de = "Ich suche ein paar Medikamente.", en = "I need a few medicines." }
questions.in_stock.label = { de = "Vorrätig: {medication}[ {strength}]", en = "In stock: {medication}[ {strength}]" }
questions.in_stock.fails.de = "Hat {medication}[ {strength}] nicht oder nicht in dieser Menge vorrätig."
questions.in_stock.fails.en = "Does not have {medication}[ {strength}] in stock, or not that much of it."
questions.which.label = { de = "Für {medication} vorrätig", en = "What they have for {medication}" }
questions.can_order.ask = { de = "Könnten Sie das Fehlende besorgen?", en = "Could you get the rest in?" }
questions.price.label = { de = "Gesamtpreis", en = "Total" }
questions.price.ask = { de = "Was kostet alles zusammen?", en = "What does it all come to?" }

# One call at a time, so that only one pharmacy ever holds it. To order it is not to hold it.
[variants.hold]
needs = "hold_until"
without = [
    "follow_up", "questions.can_order", "questions.ready_date", "questions.ready_time",
    "questions.quantity", "questions.hold_hours", "ranking.by",
]
strategy = "cascade"
commit.de = "Dann legen Sie es bitte bis dahin auf den Namen {name} zurück."
commit.en = "Then please hold it until then in the name of {name}."
not_agreed.de = "Es ist also nichts bestellt oder zurückgelegt. Vielen Dank, auf Wiederhören."
not_agreed.en = "So nothing is ordered or held. Thank you, goodbye."
fit_label = { de = "Zurückgelegt", en = "Held" }
questions.can_hold.must = "yes"
questions.can_hold.label = { de = "Liegt bereit bis {hold_until}", en = "Held until {hold_until}" }
questions.can_hold.ask.de = "Könnten Sie es bis {hold_until:day} um {hold_until:time} zurücklegen?"
questions.can_hold.ask.en = "Could you hold it until {hold_until:time} on {hold_until:day}?"

[[rehearsal]]
answers = { price = 5.20, quantity = 40, can_order = "yes", ready_date = 0, ready_time = "15:00", hold_hours = 8, needs_prescription = "no" }
lacks = "400"

[[rehearsal]]
answers = { price = 8.90, quantity = 60, hold_hours = 4, needs_prescription = "no" }

[[rehearsal]]
behaviour = "no_answer"

[[rehearsal]]
answers = { price = 6.50, quantity = 100, can_order = "no", hold_hours = 24, needs_prescription = "no" }
lacks = ["600", "800"]

[[rehearsal]]
answers = { price = "unknown", quantity = 50, can_hold = "no", needs_prescription = "no" }

[[rehearsal]]
answers = { checked = "guessed", price = "unknown", quantity = "unknown", needs_prescription = "no" }

[[rehearsal]]
answers = { in_stock = "partial", can_order = "no", price = 4.50, quantity = 10, needs_prescription = "no" }

[[rehearsal]]
answers = { price = 0.50, price_per = "unit", quantity = 80, needs_prescription = "no" }
');
INSERT INTO "errand_files" VALUES('a83497fd2e8f22f569f704ed46392e5845b83ff01486a71ef4cf50a60a92901f','title = { de = "Essen abholen", en = "Pick up food" }
summary.de = "Bestellt zum Abholen, beim ersten Restaurant, das alles hat und im Budget bleibt."
summary.en = "Orders for collection from the first restaurant that has everything within your budget."
icon = "pickup"
strategy = "cascade"

subject = { de = "{items}", en = "{items}" }
request = { de = "Ich möchte Essen abholen.", en = "I would like a takeaway." }
commit.de = "Dann bestelle ich das für {name}.[ Noch etwas: {note}.]"
commit.en = "Then I''m ordering it for {name}.[ Also: {note}.]"

[find]
categories = ["amenity=restaurant", "amenity=fast_food"]
services = "takeaway"
radius_km = 2
wishes = "craving"
window = ["12:00", "21:00"]
weekends = true

[fields.items]
kind = "items"
label = { de = "Was möchten Sie bestellen?", en = "What would you like to order?" }
hint = { de = "Zum Beispiel: 2 x Pizza Margherita", en = "For example: 2 x Pizza Margherita" }
required = true

[fields.budget]
kind = "money"
label = { de = "Budget", en = "Budget" }
hint.de = "Der Gesamtpreis an der Theke. Das Restaurant erfährt es nicht."
hint.en = "The total at the counter. The restaurant is never told."
required = true

[fields.max_minutes]
kind = "minutes"
label = { de = "Längste Wartezeit in Minuten", en = "Longest wait in minutes" }

[fields.craving]
kind = "text"
label = { de = "Lieblingsküche", en = "Favourite cuisine" }
hint.de = "Zum Beispiel italienisch. Passende Restaurants werden zuerst angerufen."
hint.en = "For example Italian. Restaurants that match are rung first."
folded = true

[fields.note]
kind = "text"
label = { de = "Hinweis für das Restaurant", en = "Note for the restaurant" }
hint = { de = "Zum Beispiel: bitte mit Besteck", en = "For example: with cutlery, please" }
folded = true

[questions.items_confirmed]
kind = "items"
label = { de = "Bestellung", en = "Order" }
equals = "items"

[questions.price]
kind = "money"
label = { de = "Gesamtpreis", en = "Total" }
ask = { de = "Was macht das mit Verpackung?", en = "What''s the total, including packaging?" }
at_most = "budget"

[questions.eta_minutes]
kind = "minutes"
label = { de = "Wartezeit", en = "Wait" }
ask = { de = "Wie lange dauert das?", en = "How long will it take?" }
at_most = "max_minutes"
reason = "too_slow"
replies.value = { de = "Das dauert {value}.", en = "That will take {value}." }

[concessions.longer_wait]
kind = "minutes"
label = { de = "Notfalls länger warten", en = "Wait longer if need be" }
hint = { de = "Bis zu wie vielen Minuten insgesamt?", en = "Up to how many minutes in all?" }
relaxes = "eta_minutes"
ask.de = "Etwas länger ginge vielleicht. Was können Sie zusagen?"
ask.en = "A little longer might do. What can you promise?"
used.de = "Längere Wartezeit, bis zu {longer_wait}"
used.en = "A longer wait, up to {longer_wait}"

[[rehearsal]]
answers = { price = 11, eta_minutes = 50 }

[[rehearsal]]
answers = { price = 9, eta_minutes = 20 }
lacks = ["Falafel", "Sushi"]

[[rehearsal]]
answers = { price = 8, eta_minutes = 15 }
lacks = ["Calzone", "Sushi", "Tiramisu", "Baklava"]

[[rehearsal]]
behaviour = "call_back"

[[rehearsal]]
answers = { price = 16, eta_minutes = 15 }

[[rehearsal]]
answers = { price = 9, price_kind = "estimate" }

[[rehearsal]]
behaviour = "voicemail"

[[rehearsal]]
behaviour = "drops"
answers = { price = 8, eta_minutes = 15 }
');
INSERT INTO "errand_files" VALUES('971bfb4256a2713c9892c4b158cafab01f2c02e7be807f0519ac7bfc4a18c59a','title = { de = "Praxis finden", en = "Find a practice" }
summary.de = "Fragt Ärzte oder Therapeuten, wer Sie aufnimmt und wie lange Sie warten."
summary.en = "Asks doctors or therapists who will take you on, and how long you would wait."
icon = "practice"
strategy = "survey"

subject = { de = "Aufnahme in die Praxis[ ({speciality})]", en = "A place as a new patient[ ({speciality})]" }
request = { de = "Ich möchte wegen einer Neuaufnahme fragen.", en = "I would like to ask about new patients." }
fit_label = { de = "Kommt in Frage", en = "Possible" }
waiting_time = "wait_weeks"
lasting_refusals = ["no_new_patients", "insurance_refused"]

[find]
radius_km = 10
window = ["09:00", "12:00"]

[fields.speciality]
kind = "choice"
label = { de = "Wen suchen Sie?", en = "Whom do you need?" }
options_from = "practices"
required = true

[fields.insurance]
kind = "choice"
label = { de = "Wer zahlt?", en = "Who pays?" }
options.statutory = { de = "Gesetzliche Kasse", en = "Public health cover", also = ["gesetzlich", "NHS", "public"] }
options.private = { de = "Private Versicherung", en = "Private insurance", also = "privat" }
options.self_pay = { de = "Selbstzahlung", en = "Self-pay", also = ["Selbstzahler", "selbst", "myself"] }
remember = true

[fields.join_waiting_list]
kind = "yes_no"
label = { de = "Mich auf Wartelisten setzen lassen", en = "Put me on waiting lists" }
hint.de = "Bei jeder Praxis, die in Frage kommt. Sie erfährt dann Ihren Namen und Ihre Nummer. Ein Termin wird nicht gebucht."
hint.en = "At every practice that suits. It is then told your name and number. No appointment is booked."

[fields.max_weeks]
kind = "number"
label = { de = "Längste Wartezeit in Wochen", en = "Longest wait in weeks" }

[questions.new_patients]
kind = "yes_no"
label = { de = "Nimmt neue Patienten auf", en = "Takes new patients" }
ask = { de = "Nehmen Sie neue Patienten auf?", en = "Are you taking new patients?" }
must = "yes"
reason = "no_new_patients"
fails = { de = "Nimmt keine neuen Patienten auf.", en = "Is not taking new patients." }
replies.yes = { de = "Ja, wir nehmen noch auf.", en = "Yes, we are." }
replies.no = { de = "Nein, wir sind leider voll.", en = "No, sorry, we are full." }

[questions.waiting_list]
kind = "yes_no"
label = { de = "Führt eine Warteliste", en = "Keeps a waiting list" }
instead_of = "new_patients"
ask = { de = "Führen Sie eine Warteliste?", en = "Do you keep a waiting list?" }
replies.yes = { de = "Ja, eine Warteliste haben wir.", en = "Yes, we do have a waiting list." }
replies.no = { de = "Nein, die ist geschlossen.", en = "No, that is closed." }

[questions.takes_insurance]
kind = "yes_no"
label = { de = "Versicherung passt", en = "Takes the insurance" }
needs = "insurance"
on = ["statutory", "private"]
ask = { de = "Geht das über die {insurance}?", en = "Do you accept {insurance}?" }
must = "yes"
reason = "insurance_refused"
fails = { de = "Nimmt mit dieser Versicherung niemanden auf.", en = "Does not take patients with this insurance." }
replies.yes = { de = "Ja, das geht.", en = "Yes, we do." }
replies.no = { de = "Nein, bei uns zahlt man selbst.", en = "No, our patients pay for themselves." }

[questions.wait_weeks]
kind = "weeks"
label = { de = "Wartezeit", en = "Waiting time" }
ask = { de = "Wie lange wartet man auf den ersten Termin?", en = "How long is the wait for a first appointment?" }
at_most = "max_weeks"
reason = "long_wait"
replies.value = { de = "Zurzeit {value}.", en = "At the moment, {value}." }

[ranking]
by = "wait_weeks"

[follow_up]
label = { de = "Auf die Warteliste", en = "Join the waiting list" }
request = { de = "Ich möchte nach Ihrer Warteliste fragen.", en = "I would like to ask about your waiting list." }
commit.de = "Dann merken Sie bitte {name} für den nächsten freien Platz vor."
commit.en = "Then please put {name} down for the next free place."
asks = ["new_patients", "waiting_list"]

[variants.waiting_lists]
needs = "join_waiting_list"
without = "follow_up"
several = true
commit.de = "Dann merken Sie bitte {name} für den nächsten freien Platz vor."
commit.en = "Then please put {name} down for the next free place."
agreed.de = "Dann ist das so vorgemerkt. Vielen Dank, auf Wiederhören."
agreed.en = "That is agreed, then. Thank you, goodbye."
not_agreed.de = "Es ist also nichts gebucht oder vorgemerkt. Vielen Dank, auf Wiederhören."
not_agreed.en = "So nothing is booked, and nobody is on your list. Thank you, goodbye."
fit_label = { de = "Auf der Warteliste", en = "On the waiting list" }

[[variants.waiting_lists.rules]]
de = "Buche keinen Termin. Wird einer angeboten, notiere ihn im Bericht."
en = "Book no appointment. If one is offered, note it in your report."

[[rehearsal]]
answers = { new_patients = "no", waiting_list = "no" }

[[rehearsal]]
answers = { new_patients = "no", waiting_list = "yes", wait_weeks = 26 }

[[rehearsal]]
answers = { wait_weeks = 6 }

[[rehearsal]]
answers = { takes_insurance = "no", wait_weeks = 2 }

[[rehearsal]]
behaviour = "voicemail"
');
INSERT INTO "errand_files" VALUES('911f41b8ddbde3e0af7f454e05cd8b6a2df9f0a6f9d3431524b82692f9d6f156','title = { de = "Angebote einholen", en = "Get quotes" }
summary.de = "Fragt Werkstätten und Handwerker nach Preis und Termin und vergleicht Gleiches mit Gleichem. Eilt es, findet es den Ersten, der kommen kann."
summary.en = "Asks garages and tradespeople for a price and a date, and compares like with like. If it cannot wait, finds the first who can come."
icon = "quote"
strategy = "survey"

subject = { de = "{job}", en = "{job}" }
request = { de = "Ich brauche ein Angebot.", en = "I would like a quote." }

[find]
radius_km = 5
window = ["09:00", "16:30"]

[fields.trade]
kind = "choice"
label = { de = "Gewerk", en = "Trade" }
required = true

# Trades that do each other''s jobs are searched together. The map often knows only one of a firm''s.
[fields.trade.options]
car_repair = { de = "Autowerkstatt", en = "Car repair", also = ["Kfz-Werkstatt", "Werkstatt", "garage", "mechanic"], categories = ["shop=car_repair", "craft=car_repair"] }
plumber = { de = "Sanitär", en = "Plumber", also = ["Klempner", "Installateur", "plumbing"], categories = ["craft=plumber", "craft=hvac", "craft=heating_engineer"] }
electrician = { de = "Elektriker", en = "Electrician", also = "Elektro", categories = "craft=electrician" }
locksmith = { de = "Schlüsseldienst", en = "Locksmith", categories = ["craft=locksmith", "shop=locksmith", "craft=key_cutter"] }
hvac = { de = "Heizung und Klima", en = "Heating and air conditioning", also = ["Heizung", "Heizungsbauer", "Therme", "heating", "heating engineer", "boiler"], categories = ["craft=hvac", "craft=heating_engineer", "craft=plumber"] }
painter = { de = "Maler", en = "Painter and decorator", also = "decorator", categories = "craft=painter" }
carpenter = { de = "Tischler und Zimmerer", en = "Carpenter and joiner", also = ["Tischler", "Schreiner", "Zimmerer", "joiner"], categories = ["craft=carpenter", "craft=joiner", "craft=cabinet_maker"] }
roofer = { de = "Dachdecker", en = "Roofer", categories = "craft=roofer" }
glazier = { de = "Glaser", en = "Glazier", categories = ["craft=glaziery", "craft=window_construction"] }
tiler = { de = "Fliesen- und Bodenleger", en = "Tiler and floor layer", also = ["Fliesenleger", "Bodenleger"], categories = ["craft=tiler", "craft=floorer", "craft=parquet_layer"] }
builder = { de = "Bau und Putz", en = "Builder and plasterer", also = ["Maurer", "Stuckateur", "plasterer"], categories = ["craft=builder", "craft=plasterer"] }
metalworker = { de = "Metallbau", en = "Metalworker", also = "Schlosser", categories = ["craft=metal_construction", "craft=blacksmith"] }
gardener = { de = "Gärtner", en = "Gardener", also = "Gartenbau", categories = "craft=gardener" }
tyres = { de = "Reifendienst", en = "Tyre fitter", also = ["Reifen", "tires"], categories = ["shop=tyres", "shop=car_repair"] }
bicycle = { de = "Fahrradwerkstatt", en = "Bicycle repair", also = "Fahrrad", categories = "shop=bicycle" }
electronics_repair = { de = "Gerätereparatur", en = "Electronics repair", categories = "craft=electronics_repair" }
tailor = { de = "Schneiderei", en = "Tailor", also = "Schneider", categories = ["craft=tailor", "shop=tailor", "craft=dressmaker"] }
shoemaker = { de = "Schuhmacher", en = "Shoe repair", also = ["Schuster", "cobbler"], categories = ["craft=shoemaker", "shop=shoe_repair"] }

[fields.job]
kind = "text"
label = { de = "Was ist zu tun?", en = "What is the job?" }
hint.de = "Je genauer, desto fester der Preis. Zum Beispiel: Bremsbeläge vorn wechseln, VW Golf 7"
hint.en = "The more exact, the firmer the price. For example: replace the front brake pads, VW Golf 7"
required = true

[fields.deadline]
kind = "datetime"
label = { de = "Spätestens bis", en = "Needed by" }
hint.de = "Wenn es eilt. Muster fragt dann einen Betrieb nach dem anderen und hört beim ersten auf, der bis dahin kommen kann."
hint.en = "If it cannot wait. Muster then asks one business at a time, and stops at the first that can come by then."

[fields.address]
kind = "address"
label = { de = "Adresse des Einsatzes", en = "Address of the job" }
hint.de = "Die Hausnummer wird erst genannt, wenn Sie den Auftrag erteilen."
hint.en = "The house number is told only once you book."
needs = "deadline"

[fields.max_call_out_fee]
kind = "money"
label = { de = "Höchstbetrag für die Anfahrt", en = "Highest call-out fee" }
hint.de = "Mit allen Zuschlägen, ohne die Reparatur. Der Betrieb erfährt ihn nicht. Muster hört beim ersten auf, der dafür kommt."
hint.en = "With all surcharges, without the repair. The business is never told. Muster stops at the first that comes for it."

[questions.does_job]
kind = "yes_no"
label = { de = "Übernimmt die Arbeit", en = "Does the job" }
ask.de = "Es geht um Folgendes: {job}. Machen Sie das?"
ask.en = "Here is the job: {job}. Do you do that?"
must = "yes"
reason = "does_not_do_job"
fails = { de = "Übernimmt diese Arbeit nicht.", en = "Does not do this job." }
replies.yes = { de = "Ja, das machen wir.", en = "Yes, we do that." }
replies.no = { de = "Nein, so etwas machen wir nicht.", en = "No, we don''t do that kind of work." }

[questions.in_time]
kind = "yes_no"
label = { de = "Kommt rechtzeitig", en = "Comes in time" }
needs = "deadline"
ask.de = "[Die Straße ist {address:street}. ]Kann bis {deadline:day}, {deadline:time}, jemand kommen?"
ask.en = "Can someone come[ to {address:street}] by {deadline:time} on {deadline:day}?"
must = "yes"
reason = "not_in_time"
fails = { de = "Kann nicht rechtzeitig kommen.", en = "Cannot come in time." }
replies.yes = { de = "Ja, das schaffen wir.", en = "Yes, we can manage that." }
replies.no = { de = "Nein, das schaffen wir leider nicht.", en = "No, sorry, we can''t manage that." }

[questions.price]
kind = "money"
label = { de = "Preis", en = "Price" }
ask = { de = "Was kostet das mit Steuer?", en = "What would it cost, including tax?" }
required = true
replies.value = { de = "Das kostet {value}.", en = "That would be {value}." }

[questions.price_covers]
kind = "choice"
label = { de = "Im Preis enthalten", en = "The price covers" }
needs = "price"
ask = { de = "Mit Arbeit und Material?", en = "Is that labour and parts?" }
options.all.de = "Arbeit und Material"
options.all.en = "Labour and parts"
options.all.also = [
    "alles drin", "alles inklusive", "alles komplett", "mit Material", "inklusive Material",
    "Arbeit und Material", "Material und Arbeit", "all inclusive", "all in", "covers everything",
    "parts and labour", "labour and parts", "the lot",
]
options.labour.de = "Nur Arbeit"
options.labour.en = "Labour only"
options.labour.also = [
    "nur die Arbeit", "reine Arbeit", "ohne Material", "plus Material", "zuzüglich Material",
    "Material kommt dazu", "labour only", "labor only", "plus parts", "parts are extra",
    "parts come on top",
]
options.parts.de = "Nur Material"
options.parts.en = "Parts only"
options.parts.also = [
    "nur das Material", "reine Material", "ohne Einbau", "plus Einbau", "parts only", "plus labour",
    "plus labor", "labour is extra",
]
replies.all = { de = "Ja, da ist alles drin.", en = "Yes, that covers everything." }
replies.labour = { de = "Das ist die reine Arbeit. Das Material kommt dazu.", en = "That is labour only. Parts come on top." }
replies.parts = { de = "Das ist das reine Material. Die Arbeit kommt dazu.", en = "That is parts only. Labour comes on top." }

[questions.earliest_date]
kind = "date"
label = { de = "Frühester Termin", en = "Earliest date" }
ask = { de = "Wann ginge es frühestens?", en = "What''s your earliest date?" }

[questions.time]
kind = "time"
label = { de = "Uhrzeit", en = "Time of day" }
needs = "earliest_date"

[questions.job_duration]
kind = "text"
label = { de = "Dauer", en = "Duration" }
ask = { de = "Wie lange dauert es?", en = "How long does it take?" }
replies.value = { de = "Einen Vormittag.", en = "A morning." }

[questions.warranty_months]
kind = "months"
label = { de = "Garantie", en = "Warranty" }
ask = { de = "Wie lange gilt die Garantie?", en = "How long is the warranty?" }
replies.value = { de = "Darauf geben wir {value}.", en = "We give {value} on that." }

[ranking]
by = ["price", "earliest_date", "-warranty_months"]
like = "price_covers"

[follow_up]
label = { de = "Auftrag erteilen", en = "Book the job" }
request.de = "Ich hatte schon nach einem Preis gefragt und möchte nun einen Auftrag erteilen."
request.en = "I asked you for a quote earlier, and would now like to book the job."
commit.de = "Dann buche ich das verbindlich für diesen Tag, auf den Namen {name}."
commit.en = "Then I am booking it for that day, in the name of {name}."
asks = ["does_job", "price", "earliest_date", "time"]

[variants.call_out]
needs = "max_call_out_fee"
without = ["ranking", "questions.price_covers", "questions.job_duration", "questions.warranty_months"]
strategy = "cascade"
request = { de = "Ich brauche einen Handwerker.", en = "I need someone to come out." }
fit_label = { de = "Kann kommen", en = "Can come" }
questions.price.label = { de = "Anfahrt", en = "Call-out fee" }
questions.price.ask.de = "Was kostet die Anfahrt, mit allen Zuschlägen und Steuer?"
questions.price.ask.en = "What is the call-out fee, with all surcharges and tax?"
questions.price.at_most = "max_call_out_fee"
follow_up.label = { de = "Kommen lassen", en = "Have them come" }
follow_up.commit.de = "Dann buche ich die Anfahrt verbindlich für diesen Tag, auf den Namen {name}."
follow_up.commit.en = "Then I am booking the call-out for that day, in the name of {name}."

[variants.urgent]
needs = "deadline"
without = ["ranking", "questions.price_covers", "questions.earliest_date", "questions.time", "questions.job_duration", "questions.warranty_months"]
strategy = "cascade"
request = { de = "Ich brauche dringend einen Handwerker.", en = "I need someone to come out urgently." }
fit_label = { de = "Kann kommen", en = "Can come" }
questions.price.label = { de = "Anfahrt", en = "Call-out fee" }
questions.price.ask.de = "Was kostet die Anfahrt, mit allen Zuschlägen und Steuer?"
questions.price.ask.en = "What is the call-out fee, with all surcharges and tax?"
questions.price.required = false
follow_up.label = { de = "Kommen lassen", en = "Have them come" }
follow_up.commit.de = "Dann buche ich die Anfahrt verbindlich, auf den Namen {name}.[ Die Adresse ist {address}.]"
follow_up.commit.en = "Then I am booking the call-out, in the name of {name}.[ The address is {address}.]"
follow_up.asks = ["does_job", "in_time", "price"]

[[rehearsal]]
answers = { in_time = "no", price = 200, price_kind = "range", earliest_date = 2, warranty_months = 12 }

[[rehearsal]]
answers = { price = 245, earliest_date = 5, warranty_months = 24 }
lacks = ["Getriebe", "gearbox"]

[[rehearsal]]
answers = { price = 140, price_covers = "labour", earliest_date = 3, warranty_months = 12 }

[[rehearsal]]
answers = { price = "unknown", earliest_date = 9, warranty_months = 12 }

[[rehearsal]]
behaviour = "no_answer"

[[rehearsal]]
answers = { price = 310, earliest_date = 1, warranty_months = 12 }

[[rehearsal]]
answers = { does_job = "no" }
');
INSERT INTO "errand_files" VALUES('71d840af98d353d18e030ca8805333de107f0ea2c7be2290df3eb5e1e6cf0a07','title = { de = "Tisch reservieren", en = "Book a table" }
summary.de = "Reserviert im ersten Restaurant, das zur gewünschten Zeit Platz hat."
summary.en = "Books at the first restaurant that has room at the time you want."
icon = "table"
strategy = "cascade"

subject = { de = "Tisch für {party} am {when:day}", en = "Table for {party} on {when:day}" }
request = { de = "Ich möchte reservieren.", en = "I would like a table." }
commit.de = "Dann reserviere ich für {name}.[ Ein Wunsch: {note}.]"
commit.en = "Then I''m booking it for {name}.[ One request: {note}.]"

[find]
categories = "amenity=restaurant"
services = "reservation"
radius_km = 2
wishes = "craving"
open_at = "when"
window = ["12:00", "21:00"]
weekends = true

[fields.when]
kind = "datetime"
label = { de = "Tag und Uhrzeit", en = "Day and time" }
required = true

[fields.party]
kind = "number"
label = { de = "Anzahl der Personen", en = "Number of people" }
required = true

[fields.terrace]
kind = "yes_no"
label = { de = "Draußen sitzen", en = "Sit outside" }

[fields.craving]
kind = "text"
label = { de = "Lieblingsküche", en = "Favourite cuisine" }
hint.de = "Zum Beispiel italienisch. Passende Restaurants werden zuerst angerufen."
hint.en = "For example Italian. Restaurants that match are rung first."
folded = true

[fields.note]
kind = "text"
label = { de = "Wunsch an das Restaurant", en = "Request for the restaurant" }
hint.de = "Wird ausgerichtet, ist aber keine Bedingung. Zum Beispiel: ein Kinderstuhl"
hint.en = "It is passed on, but is not a condition. For example: a high chair"
folded = true

[questions.available]
kind = "yes_no"
label = { de = "Hat an dem Tag Platz", en = "Has room that day" }
ask.de = "Haben Sie am {when:day} Platz für {party}?"
ask.en = "Do you have room for {party} on {when:day}?"
must = "yes"
reason = "no_table"
fails = { de = "Hat an dem Tag keinen Tisch frei.", en = "Has no table free that day." }
replies.yes = { de = "Ja, an dem Tag ist noch etwas frei.", en = "Yes, we still have room that day." }
replies.no = { de = "Nein, da sind wir leider ausgebucht.", en = "No, sorry, we are full that day." }

[questions.time]
kind = "time"
label = { de = "Uhrzeit", en = "Time" }
ask = { de = "Um {when:time}?", en = "At {when:time}?" }
equals = "when"
reason = "wrong_time"

[questions.outside]
kind = "yes_no"
label = { de = "Draußen", en = "Outside" }
needs = "terrace"
ask = { de = "Geht das draußen?", en = "Could it be outside?" }
must = "yes"
reason = "not_outside"
fails = { de = "Hat draußen keinen Tisch frei.", en = "Has no table free outside." }
replies.yes = { de = "Ja, auf der Terrasse ist Platz.", en = "Yes, there is room on the terrace." }
replies.no = { de = "Nein, die Terrasse ist leider voll.", en = "No, sorry, the terrace is full." }

[concessions.other_time]
kind = "minutes"
label = { de = "Notfalls früher oder später", en = "Earlier or later if need be" }
hint = { de = "Um höchstens wie viele Minuten?", en = "By how many minutes at most?" }
relaxes = "time"
ask = { de = "Ginge es etwas früher oder später?", en = "Would a little earlier or later work?" }
used.de = "Eine andere Uhrzeit, bis zu {other_time} früher oder später"
used.en = "Another time, up to {other_time} earlier or later"

[concessions.indoors]
label = { de = "Notfalls drinnen statt draußen", en = "Indoors instead of outside if need be" }
relaxes = "outside"
ask = { de = "Ginge es denn drinnen?", en = "Would indoors be possible, then?" }
used = { de = "Drinnen statt draußen", en = "Indoors instead of outside" }

[[rehearsal]]
answers = { available = "no" }

[[rehearsal]]
answers = { time = "21:30" }

[[rehearsal]]
answers = { outside = "no" }

[[rehearsal]]
behaviour = "call_back"

[[rehearsal]]
answers = { time = "19:30" }

[[rehearsal]]
answers = { available = "yes" }

[[rehearsal]]
behaviour = "voicemail"

[[rehearsal]]
behaviour = "drops"
');
CREATE TABLE notes (
	shelf TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	written_at DOUBLE NOT NULL, 
	expires_at DOUBLE, 
	value TEXT NOT NULL, 
	PRIMARY KEY (shelf, "key")
);
INSERT INTO "notes" VALUES('clock_reading','sweep',1803985200.0,NULL,'"2027-03-02T11:00:00Z"');
INSERT INTO "notes" VALUES('reader_language','447ef4a852',1803985200.0,1809169200.0,'"en"');
INSERT INTO "notes" VALUES('reader_language','b4cb1d39d7',1803985200.0,1809169200.0,'"en"');
INSERT INTO "notes" VALUES('reader_language','b882a70619',1803985200.0,1809169200.0,'"en"');
INSERT INTO "notes" VALUES('reader_language','023406dc60',1803985200.0,1809169200.0,'"en"');
INSERT INTO "notes" VALUES('reader_language','4ffef2e47b',1803985200.0,1809169200.0,'"en"');
INSERT INTO "notes" VALUES('reader_language','e9d843a0e5',1803985200.0,1809169200.0,'"en"');
INSERT INTO "notes" VALUES('reader_language','5410fc6ebb',1803985200.0,1809169200.0,'"en"');
INSERT INTO "notes" VALUES('reader_language','84c927d88c',1803985200.0,1809169200.0,'"en"');
INSERT INTO "notes" VALUES('reader_language','f1ad382b3a',1803985200.0,1809169200.0,'"en"');
INSERT INTO "notes" VALUES('reader_language','00b09c57bf',1803985200.0,1809169200.0,'"en"');
INSERT INTO "notes" VALUES('reader_language','2e30e431ca',1803985200.0,1809169200.0,'"en"');
INSERT INTO "notes" VALUES('reader_language','67f28ef833',1803985200.0,1809169200.0,'"en"');
INSERT INTO "notes" VALUES('reader_language','417a98ff64',1803985200.0,1809169200.0,'"en"');
INSERT INTO "notes" VALUES('reader_language','760d7d0886',1803985200.0,1809169200.0,'"en"');
INSERT INTO "notes" VALUES('reader_language','47b1e900d7',1803985200.0,1809169200.0,'"en"');
INSERT INTO "notes" VALUES('list','4971e94731081b7e',1803985200.0,NULL,'{"name":"liste.csv","businesses":[{"id":"list/53463ebd1659","name":"Kantine","lat":null,"lon":null,"tags":{"name":"Kantine","phone":"030 23125904","opening_hours":"24/7"},"zone":null,"number_from":null}],"summary":[{"key":"lists.numbers_from","values":{"headings":[{"key":"lists.heading","values":{"text":"phone"}}]}},{"key":"lists.used","values":{"headings":[{"key":"lists.heading","values":{"text":"name"}},{"key":"lists.heading","values":{"text":"opening_hours"}}]}}],"problem":null}');
INSERT INTO "notes" VALUES('list_file','4971e94731081b7e',1803985200.0,1804158000.0,'{"name":"liste.csv","base64":"bmFtZSxwaG9uZSxvcGVuaW5nX2hvdXJzCkthbnRpbmUsMDMwIDIzMTI1OTA0LDI0LzcK","choices":{"roles":{},"sheet":null,"encoding":null,"skip_bad_rows":false},"ids":{":2":"list/53463ebd1659"}}');
INSERT INTO "notes" VALUES('reader_language','11d3723728',1803985200.0,1809169200.0,'"en"');
INSERT INTO "notes" VALUES('sent_count','live',1803985200.0,NULL,'{"calls":1,"held_runs":[],"holds_new_runs":false}');
INSERT INTO "notes" VALUES('phone_hours','+493023125904',1803985200.0,NULL,'{"text":"Mo-Fr 08:00-09:00","entered":true,"at":"2027-03-02T11:00:00Z"}');
INSERT INTO "notes" VALUES('person','07061588e738',1803985200.0,NULL,'{"values":{"name":"Alex Example","callback":"+49 171 3920012"},"facts":{},"position":0}');
INSERT INTO "notes" VALUES('person','d6a63da6c463',1803985200.0,NULL,'{"values":{"name":"Erika Beispiel"},"facts":{"appointment":{"Kasse":"BKK"}},"position":1}');
INSERT INTO "notes" VALUES('brief','ad9d45c9fcc7',1803985200.0,NULL,'{"name":"Freitag","brief":{"errand":"delivery","near":"Beispielweg 1, Musterstadt","place":{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true},"radius_km":3.0,"language":"de","currency":"EUR","name":"Erika Beispiel","callback":"+491713920012","details":{"items":[{"name":"Pizza Margherita","quantity":2,"replacements":[],"max_price":null,"request":null,"if_missing":"end"}],"address":"Beispielweg 1, Musterstadt","budget":"30.00","max_minutes":"45"},"concessions":[],"source":"demo","stop_after":null,"include_unknown_hours":false,"keep_trying_days":0,"on_behalf_of":null,"facts":{},"phone":null,"phone_is_business":false,"business":null,"street":null,"answers_now":null,"ask_first":false,"say_unasked":null}}');
INSERT INTO "notes" VALUES('favourite','node/900000001147',1803985200.0,NULL,'true');
INSERT INTO "notes" VALUES('number','node/1',1803985200.0,NULL,'"+493023125901"');
INSERT INTO "notes" VALUES('business','own/0c8e11005f88',1803985200.0,NULL,'{"id":"own/0c8e11005f88","name":"Imbiss","lat":51.15901,"lon":10.451,"tags":{"amenity":"fast_food","phone":"+493023125902"},"zone":"Europe/Berlin","number_from":null}');
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	run_id TEXT NOT NULL, 
	body TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	tries INTEGER NOT NULL, 
	delivered TEXT NOT NULL, 
	sent_at DOUBLE, 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
);
CREATE TABLE plans (
	token TEXT NOT NULL, 
	errand_digest TEXT NOT NULL, 
	unused_since DOUBLE, 
	body TEXT NOT NULL, 
	PRIMARY KEY (token), 
	FOREIGN KEY(errand_digest) REFERENCES errand_files (digest)
);
INSERT INTO "plans" VALUES('e542cb75e60d64e94284c6a2','18005c3a03ece40ff5a2df850dddcb920c55457dcd6b77a61e42c5e88f89d081',NULL,'{"brief":{"errand":"appointment","near":"Beispielweg 1, Musterstadt","place":{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true},"radius_km":5.0,"language":"de","currency":"EUR","name":"Erika Beispiel","callback":"+491713920012","details":{"provider":"dentist","concern":"Kontrolle","last_day":"2027-03-09","earliest":"09:00","latest":"12:00","insurance":"statutory"},"concessions":[{"id":"another_day","value":"2027-03-23"},{"id":"pay_privately","value":"80.00"}],"source":"demo","stop_after":null,"include_unknown_hours":false,"keep_trying_days":0,"on_behalf_of":null,"facts":{},"phone":null,"phone_is_business":false,"business":null,"street":null,"answers_now":null,"ask_first":false,"say_unasked":null},"purpose":"ask","today":"2027-03-02","earlier":null,"candidates":[{"business":{"id":"node/900000001193","name":"Zahnarztpraxis Dr. Zahnfee","lat":51.16027,"lon":10.44762,"tags":{"name":"Zahnarztpraxis Dr. Zahnfee","amenity":"dentist","muster:demo":"yes","phone":"+49 30 23125123","opening_hours":"24/7","addr:street":"Kringelgasse","addr:housenumber":"7","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"1"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125123","distance_m":274,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"node/900000001194","name":"Praxis Dr. Nussknacker","lat":51.16252,"lon":10.44782,"tags":{"name":"Praxis Dr. Nussknacker","amenity":"dentist","muster:demo":"yes","phone":"+49 30 23125124","opening_hours":"24/7","addr:street":"Musterring","addr:housenumber":"11","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"2"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125124","distance_m":449,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"way/900000001199","name":"Zahnärzte am Lebkuchenhaus","lat":51.160295,"lon":10.459885,"tags":{"building":"yes","name":"Zahnärzte am Lebkuchenhaus","amenity":"dentist","muster:demo":"yes","phone":"+49 30 23125125","opening_hours":"24/7","addr:street":"Papierweg","addr:housenumber":"6","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"3","muster:asks":"insurer"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125125","distance_m":636,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"node/900000001200","name":"Praxis Dr. Säbelzahn","lat":51.15366,"lon":10.45788,"tags":{"name":"Praxis Dr. Säbelzahn","amenity":"dentist","muster:demo":"yes","phone":"+49 30 23125126","opening_hours":"24/7","addr:street":"Mondscheinbogen","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"4"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125126","distance_m":764,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}}],"live":false,"created_at":"2027-03-02T11:00:00Z","again":[],"origin":null,"not_before":null,"expires_at":null,"by_hand":false}');
INSERT INTO "plans" VALUES('34eb6a904fd0364764b1e600','21996010b4459dc52683391b6bdadc312c47d157953a94a88334eedbb8070a6e',NULL,'{"brief":{"errand":"ask","near":"Beispielweg 1, Musterstadt","place":{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true},"radius_km":5.0,"language":"de","currency":"EUR","name":null,"callback":null,"details":{"question":"Haben Sie heute Nacht ein Zimmer frei, mit Hund?","answer_type":"yes_no","kind":"hotel","question_2":"Was kostet die Nacht?","answer_type_2":"money"},"concessions":[],"source":"demo","stop_after":null,"include_unknown_hours":false,"keep_trying_days":0,"on_behalf_of":null,"facts":{},"phone":null,"phone_is_business":false,"business":null,"street":null,"answers_now":null,"ask_first":false,"say_unasked":null},"purpose":"ask","today":"2027-03-02","earlier":null,"candidates":[{"business":{"id":"node/900000001279","name":"Hotel Erbsenprinzessin","lat":51.1638,"lon":10.43878,"tags":{"name":"Hotel Erbsenprinzessin","tourism":"hotel","muster:demo":"yes","phone":"+49 30 23125167","opening_hours":"24/7","addr:street":"Modellgürtel","addr:housenumber":"30","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"1"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125167","distance_m":1005,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"node/900000001280","name":"Pension Knusperhaus","lat":51.1658,"lon":10.4399,"tags":{"name":"Pension Knusperhaus","tourism":"hotel","muster:demo":"yes","phone":"+49 30 23125168","opening_hours":"24/7","addr:street":"Papierbogen","addr:housenumber":"2","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"2"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125168","distance_m":1081,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"node/900000001281","name":"Gasthof Vier Musikanten","lat":51.16188,"lon":10.46814,"tags":{"name":"Gasthof Vier Musikanten","tourism":"hotel","muster:demo":"yes","phone":"+49 30 23125169","opening_hours":"24/7","addr:street":"Koboldstieg","addr:housenumber":"2","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"3"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125169","distance_m":1237,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"way/900000001286","name":"Hotel Hundertjähriger Schlaf","lat":51.16642,"lon":10.437275,"tags":{"building":"yes","name":"Hotel Hundertjähriger Schlaf","tourism":"hotel","muster:demo":"yes","phone":"+49 30 23125170","opening_hours":"24/7","addr:street":"Nixensteig","addr:housenumber":"8","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"4"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125170","distance_m":1263,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}}],"live":false,"created_at":"2027-03-02T11:00:00Z","again":[],"origin":null,"not_before":null,"expires_at":null,"by_hand":false}');
INSERT INTO "plans" VALUES('c7de6f2fe39876516d3ccf5e','1989475a63213d4d4ddd2177525fbe26f25b9b5e0264c2a64735d038be8dd59e',NULL,'{"brief":{"errand":"change","near":"Beispielweg 1, Musterstadt","place":{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true},"radius_km":15.0,"language":"de","currency":"EUR","name":"Erika Beispiel","callback":"+491713920012","details":{"action":"move","what":"Haarschnitt","day":"2027-03-04","at":"15:00","booked_as":"Erika Beispiel","last_day":"2027-03-16","earliest":"09:00","latest":"12:00"},"concessions":[],"source":"demo","stop_after":null,"include_unknown_hours":false,"keep_trying_days":0,"on_behalf_of":null,"facts":{},"phone":null,"phone_is_business":false,"business":"Salon Rapunzels Turm","street":null,"answers_now":null,"ask_first":false,"say_unasked":null},"purpose":"ask","today":"2027-03-02","earlier":null,"candidates":[{"business":{"id":"node/900000001211","name":"Salon Rapunzels Turm","lat":51.15767,"lon":10.45616,"tags":{"name":"Salon Rapunzels Turm","shop":"hairdresser","muster:demo":"yes","phone":"+49 30 23125133","opening_hours":"24/7","addr:street":"Papierweg","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"1"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125133","distance_m":389,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}}],"live":false,"created_at":"2027-03-02T11:00:00Z","again":[],"origin":null,"not_before":null,"expires_at":null,"by_hand":false}');
INSERT INTO "plans" VALUES('96bb6dbde0fc312a58c86238','1b2b8fba0c693c9390e7105ed98dc5a62a6450b3ecafe35c8f127d3112564ee5',NULL,'{"brief":{"errand":"delivery","near":"Beispielweg 1, Musterstadt","place":{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true},"radius_km":3.0,"language":"de","currency":"EUR","name":"Erika Beispiel","callback":"+491713920012","details":{"items":[{"name":"Pizza Margherita","quantity":2,"replacements":[],"max_price":null,"request":null,"if_missing":"end"}],"address":"Beispielweg 1, Musterstadt","budget":"30.00","max_minutes":"45"},"concessions":[],"source":"demo","stop_after":null,"include_unknown_hours":false,"keep_trying_days":0,"on_behalf_of":null,"facts":{},"phone":null,"phone_is_business":false,"business":null,"street":null,"answers_now":null,"ask_first":false,"say_unasked":null},"purpose":"ask","today":"2027-03-02","earlier":null,"candidates":[{"business":{"id":"node/900000001145","name":"Trattoria Fantasia","lat":51.16024,"lon":10.45138,"tags":{"name":"Trattoria Fantasia","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125101","opening_hours":"24/7","addr:street":"Vorlagenstraße","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"italian;pizza","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"1"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125101","distance_m":139,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":6,"relevance":{"favourite":false,"cuisine":"pizza","word":"","service":"delivery","plausible":true}},{"business":{"id":"node/900000001146","name":"Pizzeria Pi mal Daumen","lat":51.15717,"lon":10.44756,"tags":{"name":"Pizzeria Pi mal Daumen","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125102","opening_hours":"24/7","addr:street":"Traumstieg","addr:housenumber":"3","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"pizza","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"2"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125102","distance_m":315,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":6,"relevance":{"favourite":false,"cuisine":"pizza","word":"","service":"delivery","plausible":true}},{"business":{"id":"node/900000001147","name":"Osteria Luftschloss","lat":51.15531,"lon":10.45291,"tags":{"name":"Osteria Luftschloss","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125103","opening_hours":"24/7","addr:street":"Reimpfad","addr:housenumber":"5","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"pizza;mediterranean","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"3"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125103","distance_m":432,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":6,"relevance":{"favourite":false,"cuisine":"pizza","word":"","service":"delivery","plausible":true}},{"business":{"id":"node/900000001148","name":"Gasthaus zum Einhorn","lat":51.16251,"lon":10.45579,"tags":{"building":"yes","name":"Gasthaus zum Einhorn","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125104","opening_hours":"24/7","addr:street":"Fabelsteig","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"german","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"4"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125104","distance_m":513,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"delivery","plausible":false}},{"business":{"id":"way/900000001158","name":"Curryhaus Fata Morgana","lat":51.154435,"lon":10.445345,"tags":{"building":"yes","name":"Curryhaus Fata Morgana","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125105","opening_hours":"24/7","addr:street":"Irrlichtstieg","addr:housenumber":"7","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"indian","diet:vegan":"yes","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"5"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125105","distance_m":644,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"delivery","plausible":false}},{"business":{"id":"node/900000001159","name":"Döner Wolkenkuckuck","lat":51.16496,"lon":10.45652,"tags":{"name":"Döner Wolkenkuckuck","amenity":"fast_food","muster:demo":"yes","phone":"+49 30 23125106","opening_hours":"24/7","addr:street":"Platzhalterallee","addr:housenumber":"10","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"kebab","delivery":"yes","takeaway":"yes","muster:role":"6"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125106","distance_m":765,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"delivery","plausible":false}},{"business":{"id":"node/900000001160","name":"Sushi Papierkranich","lat":51.15122,"lon":10.4533,"tags":{"name":"Sushi Papierkranich","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125107","opening_hours":"24/7","addr:street":"Märchenstieg","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"sushi;japanese","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"7"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125107","distance_m":881,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"delivery","plausible":false}},{"business":{"id":"node/900000001161","name":"Burger Seemannsgarn","lat":51.16416,"lon":10.43974,"tags":{"name":"Burger Seemannsgarn","amenity":"fast_food","muster:demo":"yes","phone":"+49 30 23125108","opening_hours":"24/7","addr:street":"Modellgürtel","addr:housenumber":"29","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"burger","delivery":"yes","takeaway":"yes","muster:role":"8"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125108","distance_m":972,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"delivery","plausible":false}},{"business":{"id":"node/900000001262","name":"Mittagstisch Schlaraffenland","lat":51.15649,"lon":10.43247,"tags":{"name":"Mittagstisch Schlaraffenland","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125158","opening_hours":"Tu,Th,Sa 09:00-18:00; PH off","addr:street":"Einhornweg","addr:housenumber":"12","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125158","distance_m":1322,"zone":"Europe/Berlin","hours":{"state":"open","until":"2027-03-02T18:00:00+01:00","holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":false}}],"live":false,"created_at":"2027-03-02T11:00:00Z","again":[],"origin":null,"not_before":null,"expires_at":null,"by_hand":false}');
INSERT INTO "plans" VALUES('b77fbaf40db9a55958e3dd94','8853e0589e09ba714f790931674d2f010cb9b33ebb7ec9bf1eb1039d5443865a',NULL,'{"brief":{"errand":"part","near":"Beispielweg 1, Musterstadt","place":{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true},"radius_km":8.0,"language":"de","currency":"EUR","name":"Erika Beispiel","callback":"+491713920012","details":{"shop":"car_parts","part":"Lichtmaschine","fits":"VW Golf 7, Baujahr 2016","budget":"200.00"},"concessions":[],"source":"demo","stop_after":null,"include_unknown_hours":false,"keep_trying_days":0,"on_behalf_of":null,"facts":{},"phone":null,"phone_is_business":false,"business":null,"street":null,"answers_now":null,"ask_first":false,"say_unasked":null},"purpose":"ask","today":"2027-03-02","earlier":null,"candidates":[{"business":{"id":"node/900000001185","name":"Autoteile Fünftes Rad","lat":51.15658,"lon":10.45302,"tags":{"name":"Autoteile Fünftes Rad","shop":"car_parts","muster:demo":"yes","phone":"+49 30 23125119","opening_hours":"24/7","addr:street":"Feenpfad","addr:housenumber":"5","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"1"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125119","distance_m":305,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"way/900000001190","name":"Teilelager Wunderkerze","lat":51.157645,"lon":10.445145,"tags":{"building":"yes","name":"Teilelager Wunderkerze","shop":"car_parts","muster:demo":"yes","phone":"+49 30 23125120","opening_hours":"24/7","addr:street":"Musterring","addr:housenumber":"20","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"2"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125120","distance_m":436,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"node/900000001191","name":"Zubehör Blinkerwasser","lat":51.16398,"lon":10.44703,"tags":{"name":"Zubehör Blinkerwasser","shop":"car_parts","muster:demo":"yes","phone":"+49 30 23125121","opening_hours":"24/7","addr:street":"Wolkensteig","addr:housenumber":"2","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"3"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125121","distance_m":618,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"node/900000001192","name":"Ersatzteile Tausendschräubchen","lat":51.16137,"lon":10.44021,"tags":{"name":"Ersatzteile Tausendschräubchen","shop":"car_parts","muster:demo":"yes","phone":"+49 30 23125122","opening_hours":"24/7","addr:street":"Entwurfstraße","addr:housenumber":"9","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"4"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125122","distance_m":797,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}}],"live":false,"created_at":"2027-03-02T11:00:00Z","again":[],"origin":null,"not_before":null,"expires_at":null,"by_hand":false}');
INSERT INTO "plans" VALUES('820555bf9e100ab4bb3e9ee3','5a98233844bd97dcdf7254d28789b9825a9c0f834e205fbe893e2304e81c9adc',NULL,'{"brief":{"errand":"pharmacy","near":"Beispielweg 1, Musterstadt","place":{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true},"radius_km":3.0,"language":"de","currency":"EUR","name":"Erika Beispiel","callback":"+491713920012","details":{"medication":"Ibuprofen","strength":"400 mg","quantity":"20 Tabletten"},"concessions":[],"source":"demo","stop_after":null,"include_unknown_hours":false,"keep_trying_days":0,"on_behalf_of":null,"facts":{},"phone":null,"phone_is_business":false,"business":null,"street":null,"answers_now":null,"ask_first":false,"say_unasked":null},"purpose":"ask","today":"2027-03-02","earlier":null,"candidates":[{"business":{"id":"node/900000001162","name":"Placebo-Apotheke","lat":51.16068,"lon":10.45042,"tags":{"name":"Placebo-Apotheke","amenity":"pharmacy","muster:demo":"yes","phone":"+49 30 23125109","opening_hours":"24/7","addr:street":"Platzhalterallee","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"1"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125109","distance_m":190,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"way/900000001167","name":"Apotheke am Wunschbrunnen","lat":51.15691,"lon":10.446855,"tags":{"building":"yes","name":"Apotheke am Wunschbrunnen","amenity":"pharmacy","muster:demo":"yes","phone":"+49 30 23125110","opening_hours":"24/7","addr:street":"Musterring","addr:housenumber":"22","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"2"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125110","distance_m":372,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"node/900000001168","name":"Drachen-Apotheke","lat":51.15496,"lon":10.45635,"tags":{"building":"yes","name":"Drachen-Apotheke","amenity":"pharmacy","muster:demo":"yes","phone":"+49 30 23125111","opening_hours":"24/7","addr:street":"Modellgürtel","addr:housenumber":"63","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"3"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125111","distance_m":585,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"node/900000001174","name":"Sterntaler-Apotheke","lat":51.15327,"lon":10.45465,"tags":{"name":"Sterntaler-Apotheke","amenity":"pharmacy","muster:demo":"yes","phone":"+49 30 23125112","opening_hours":"24/7","addr:street":"Zwergensteig","addr:housenumber":"3","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"4"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125112","distance_m":687,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"node/900000001175","name":"Apotheke zum Zaubertrank","lat":51.16395,"lon":10.44074,"tags":{"name":"Apotheke zum Zaubertrank","amenity":"pharmacy","muster:demo":"yes","phone":"+49 30 23125113","opening_hours":"24/7","addr:street":"Papiersteig","addr:housenumber":"2","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"5"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125113","distance_m":902,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"node/900000001271","name":"Sonnenuhr-Apotheke","lat":51.15388,"lon":10.46874,"tags":{"name":"Sonnenuhr-Apotheke","amenity":"pharmacy","muster:demo":"yes","phone":"+49 30 23125163","opening_hours":"Tu,Th,Sa 09:00-18:00; PH off","addr:street":"Drachengasse","addr:housenumber":"4","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125163","distance_m":1362,"zone":"Europe/Berlin","hours":{"state":"open","until":"2027-03-02T18:00:00+01:00","holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}}],"live":false,"created_at":"2027-03-02T11:00:00Z","again":[],"origin":null,"not_before":null,"expires_at":null,"by_hand":false}');
INSERT INTO "plans" VALUES('b8379542f49fdafa770216ee','a83497fd2e8f22f569f704ed46392e5845b83ff01486a71ef4cf50a60a92901f',NULL,'{"brief":{"errand":"pickup","near":"Beispielweg 1, Musterstadt","place":{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true},"radius_km":2.0,"language":"de","currency":"EUR","name":"Erika Beispiel","callback":"+491713920012","details":{"items":[{"name":"Falafel-Teller","quantity":2,"replacements":[],"max_price":null,"request":null,"if_missing":"end"},{"name":"Baklava","quantity":1,"replacements":["Milchreis"],"max_price":null,"request":null,"if_missing":"skip"}],"budget":"30.00","max_minutes":"30"},"concessions":[],"source":"demo","stop_after":null,"include_unknown_hours":false,"keep_trying_days":0,"on_behalf_of":null,"facts":{},"phone":null,"phone_is_business":false,"business":null,"street":null,"answers_now":null,"ask_first":false,"say_unasked":null},"purpose":"ask","today":"2027-03-02","earlier":null,"candidates":[{"business":{"id":"node/900000001147","name":"Osteria Luftschloss","lat":51.15531,"lon":10.45291,"tags":{"name":"Osteria Luftschloss","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125103","opening_hours":"24/7","addr:street":"Reimpfad","addr:housenumber":"5","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"pizza;mediterranean","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"3"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125103","distance_m":432,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":3,"relevance":{"favourite":false,"cuisine":"mediterranean","word":"","service":"takeaway","plausible":true}},{"business":{"id":"node/900000001159","name":"Döner Wolkenkuckuck","lat":51.16496,"lon":10.45652,"tags":{"name":"Döner Wolkenkuckuck","amenity":"fast_food","muster:demo":"yes","phone":"+49 30 23125106","opening_hours":"24/7","addr:street":"Platzhalterallee","addr:housenumber":"10","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"kebab","delivery":"yes","takeaway":"yes","muster:role":"6"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125106","distance_m":765,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":3,"relevance":{"favourite":false,"cuisine":"kebab","word":"","service":"takeaway","plausible":true}},{"business":{"id":"node/900000001145","name":"Trattoria Fantasia","lat":51.16024,"lon":10.45138,"tags":{"name":"Trattoria Fantasia","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125101","opening_hours":"24/7","addr:street":"Vorlagenstraße","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"italian;pizza","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"1"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125101","distance_m":139,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"takeaway","plausible":false}},{"business":{"id":"node/900000001146","name":"Pizzeria Pi mal Daumen","lat":51.15717,"lon":10.44756,"tags":{"name":"Pizzeria Pi mal Daumen","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125102","opening_hours":"24/7","addr:street":"Traumstieg","addr:housenumber":"3","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"pizza","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"2"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125102","distance_m":315,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"takeaway","plausible":false}},{"business":{"id":"node/900000001148","name":"Gasthaus zum Einhorn","lat":51.16251,"lon":10.45579,"tags":{"building":"yes","name":"Gasthaus zum Einhorn","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125104","opening_hours":"24/7","addr:street":"Fabelsteig","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"german","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"4"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125104","distance_m":513,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"takeaway","plausible":false}},{"business":{"id":"way/900000001158","name":"Curryhaus Fata Morgana","lat":51.154435,"lon":10.445345,"tags":{"building":"yes","name":"Curryhaus Fata Morgana","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125105","opening_hours":"24/7","addr:street":"Irrlichtstieg","addr:housenumber":"7","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"indian","diet:vegan":"yes","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"5"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125105","distance_m":644,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"takeaway","plausible":false}},{"business":{"id":"node/900000001160","name":"Sushi Papierkranich","lat":51.15122,"lon":10.4533,"tags":{"name":"Sushi Papierkranich","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125107","opening_hours":"24/7","addr:street":"Märchenstieg","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"sushi;japanese","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"7"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125107","distance_m":881,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"takeaway","plausible":false}},{"business":{"id":"node/900000001161","name":"Burger Seemannsgarn","lat":51.16416,"lon":10.43974,"tags":{"name":"Burger Seemannsgarn","amenity":"fast_food","muster:demo":"yes","phone":"+49 30 23125108","opening_hours":"24/7","addr:street":"Modellgürtel","addr:housenumber":"29","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"burger","delivery":"yes","takeaway":"yes","muster:role":"8"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125108","distance_m":972,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"takeaway","plausible":false}},{"business":{"id":"node/900000001262","name":"Mittagstisch Schlaraffenland","lat":51.15649,"lon":10.43247,"tags":{"name":"Mittagstisch Schlaraffenland","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125158","opening_hours":"Tu,Th,Sa 09:00-18:00; PH off","addr:street":"Einhornweg","addr:housenumber":"12","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125158","distance_m":1322,"zone":"Europe/Berlin","hours":{"state":"open","until":"2027-03-02T18:00:00+01:00","holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":false}}],"live":false,"created_at":"2027-03-02T11:00:00Z","again":[],"origin":null,"not_before":null,"expires_at":null,"by_hand":false}');
INSERT INTO "plans" VALUES('20e561b0e0b52a0608881f3e','971bfb4256a2713c9892c4b158cafab01f2c02e7be807f0519ac7bfc4a18c59a',NULL,'{"brief":{"errand":"practice","near":"Beispielweg 1, Musterstadt","place":{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true},"radius_km":10.0,"language":"de","currency":"EUR","name":"Erika Beispiel","callback":"+491713920012","details":{"speciality":"psychotherapist","insurance":"statutory"},"concessions":[],"source":"demo","stop_after":null,"include_unknown_hours":false,"keep_trying_days":0,"on_behalf_of":null,"facts":{"Geburtsdatum":"4. Mai 1968"},"phone":null,"phone_is_business":false,"business":null,"street":null,"answers_now":null,"ask_first":false,"say_unasked":null},"purpose":"ask","today":"2027-03-02","earlier":null,"candidates":[{"business":{"id":"node/900000001287","name":"Praxis Sorgenfresser","lat":51.16011,"lon":10.46531,"tags":{"name":"Praxis Sorgenfresser","healthcare":"psychotherapist","muster:demo":"yes","phone":"+49 30 23125171","opening_hours":"24/7","addr:street":"Modellgürtel","addr:housenumber":"75","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"1"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125171","distance_m":1005,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"node/900000001288","name":"Psychotherapie am Wünschelweg","lat":51.1613,"lon":10.46686,"tags":{"name":"Psychotherapie am Wünschelweg","healthcare":"psychotherapist","muster:demo":"yes","phone":"+49 30 23125172","opening_hours":"24/7","addr:street":"Vorlagenstraße","addr:housenumber":"13","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"2"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125172","distance_m":1135,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"node/900000001289","name":"Praxis Hans im Glück","lat":51.16889,"lon":10.459,"tags":{"name":"Praxis Hans im Glück","healthcare":"psychotherapist","muster:demo":"yes","phone":"+49 30 23125173","opening_hours":"24/7","addr:street":"Nixenstieg","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"3"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125173","distance_m":1232,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"node/900000001290","name":"Privatpraxis Goldesel","lat":51.15127,"lon":10.43691,"tags":{"name":"Privatpraxis Goldesel","healthcare":"psychotherapist","muster:demo":"yes","phone":"+49 30 23125174","opening_hours":"24/7","addr:street":"Wichtelstieg","addr:housenumber":"7","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"4"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125174","distance_m":1306,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"way/900000001295","name":"Praxis Spieglein","lat":51.16037,"lon":10.430535,"tags":{"building":"yes","name":"Praxis Spieglein","healthcare":"psychotherapist","muster:demo":"yes","phone":"+49 30 23125175","opening_hours":"24/7","addr:street":"Märchensteig","addr:housenumber":"7","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"5"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125175","distance_m":1435,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}}],"live":false,"created_at":"2027-03-02T11:00:00Z","again":[],"origin":null,"not_before":null,"expires_at":null,"by_hand":false}');
INSERT INTO "plans" VALUES('d29d337dd2bcb907e7fcdd69','911f41b8ddbde3e0af7f454e05cd8b6a2df9f0a6f9d3431524b82692f9d6f156',NULL,'{"brief":{"errand":"quote","near":"Beispielweg 1, Musterstadt","place":{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true},"radius_km":5.0,"language":"de","currency":"EUR","name":"Erika Beispiel","callback":"+491713920012","details":{"trade":"car_repair","job":"Bremsbeläge vorn wechseln, VW Golf 7"},"concessions":[],"source":"demo","stop_after":null,"include_unknown_hours":false,"keep_trying_days":0,"on_behalf_of":null,"facts":{},"phone":null,"phone_is_business":false,"business":null,"street":null,"answers_now":null,"ask_first":false,"say_unasked":null},"purpose":"ask","today":"2027-03-02","earlier":null,"candidates":[{"business":{"id":"node/900000001176","name":"Autohaus Siebenmeilen","lat":51.15934,"lon":10.44778,"tags":{"name":"Autohaus Siebenmeilen","shop":"car_repair","muster:demo":"yes","phone":"+49 30 23125114","opening_hours":"24/7","addr:street":"Schablonenstraße","addr:housenumber":"2","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"1"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125114","distance_m":228,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"way/900000001181","name":"Kfz-Werkstatt Schraubenzwerg","lat":51.159595,"lon":10.445645,"tags":{"building":"yes","name":"Kfz-Werkstatt Schraubenzwerg","shop":"car_repair","muster:demo":"yes","phone":"+49 30 23125115","opening_hours":"24/7","addr:street":"Irrlichtbogen","addr:housenumber":"2","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"2"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125115","distance_m":379,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"node/900000001182","name":"Garage Kürbiskutsche","lat":51.15435,"lon":10.45432,"tags":{"name":"Garage Kürbiskutsche","shop":"car_repair","muster:demo":"yes","phone":"+49 30 23125116","opening_hours":"24/7","addr:street":"Modellgürtel","addr:housenumber":"61","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"3"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125116","distance_m":568,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"node/900000001183","name":"Motorenwerk Perpetuum","lat":51.16392,"lon":10.44297,"tags":{"name":"Motorenwerk Perpetuum","shop":"car_repair","muster:demo":"yes","phone":"+49 30 23125117","opening_hours":"24/7","addr:street":"Traumwinkel","addr:housenumber":"5","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"4"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125117","distance_m":782,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}},{"business":{"id":"node/900000001184","name":"Werkstatt Fliegender Teppich","lat":51.16595,"lon":10.44331,"tags":{"name":"Werkstatt Fliegender Teppich","shop":"car_repair","muster:demo":"yes","phone":"+49 30 23125118","opening_hours":"24/7","addr:street":"Modellgürtel","addr:housenumber":"25","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"5"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125118","distance_m":940,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}}],"live":false,"created_at":"2027-03-02T11:00:00Z","again":[],"origin":null,"not_before":null,"expires_at":null,"by_hand":false}');
INSERT INTO "plans" VALUES('8559be0d9ae2eeb7929aee4d','71d840af98d353d18e030ca8805333de107f0ea2c7be2290df3eb5e1e6cf0a07',NULL,'{"brief":{"errand":"table","near":"Beispielweg 1, Musterstadt","place":{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true},"radius_km":2.0,"language":"de","currency":"EUR","name":"Erika Beispiel","callback":"+491713920012","details":{"when":"2027-03-03T19:00","party":"4","terrace":"yes"},"concessions":[{"id":"other_time","value":"30"},{"id":"indoors","value":null}],"source":"demo","stop_after":null,"include_unknown_hours":false,"keep_trying_days":0,"on_behalf_of":null,"facts":{},"phone":null,"phone_is_business":false,"business":null,"street":null,"answers_now":null,"ask_first":false,"say_unasked":null},"purpose":"ask","today":"2027-03-02","earlier":null,"candidates":[{"business":{"id":"node/900000001145","name":"Trattoria Fantasia","lat":51.16024,"lon":10.45138,"tags":{"name":"Trattoria Fantasia","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125101","opening_hours":"24/7","addr:street":"Vorlagenstraße","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"italian;pizza","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"1"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125101","distance_m":139,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"reservation","plausible":true}},{"business":{"id":"node/900000001146","name":"Pizzeria Pi mal Daumen","lat":51.15717,"lon":10.44756,"tags":{"name":"Pizzeria Pi mal Daumen","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125102","opening_hours":"24/7","addr:street":"Traumstieg","addr:housenumber":"3","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"pizza","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"2"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125102","distance_m":315,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"reservation","plausible":true}},{"business":{"id":"node/900000001147","name":"Osteria Luftschloss","lat":51.15531,"lon":10.45291,"tags":{"name":"Osteria Luftschloss","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125103","opening_hours":"24/7","addr:street":"Reimpfad","addr:housenumber":"5","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"pizza;mediterranean","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"3"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125103","distance_m":432,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"reservation","plausible":true}},{"business":{"id":"node/900000001148","name":"Gasthaus zum Einhorn","lat":51.16251,"lon":10.45579,"tags":{"building":"yes","name":"Gasthaus zum Einhorn","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125104","opening_hours":"24/7","addr:street":"Fabelsteig","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"german","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"4"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125104","distance_m":513,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"reservation","plausible":true}},{"business":{"id":"way/900000001158","name":"Curryhaus Fata Morgana","lat":51.154435,"lon":10.445345,"tags":{"building":"yes","name":"Curryhaus Fata Morgana","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125105","opening_hours":"24/7","addr:street":"Irrlichtstieg","addr:housenumber":"7","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"indian","diet:vegan":"yes","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"5"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125105","distance_m":644,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"reservation","plausible":true}},{"business":{"id":"node/900000001160","name":"Sushi Papierkranich","lat":51.15122,"lon":10.4533,"tags":{"name":"Sushi Papierkranich","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125107","opening_hours":"24/7","addr:street":"Märchenstieg","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"sushi;japanese","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"7"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125107","distance_m":881,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"reservation","plausible":true}}],"live":false,"created_at":"2027-03-02T11:00:00Z","again":[],"origin":null,"not_before":null,"expires_at":null,"by_hand":false}');
INSERT INTO "plans" VALUES('913df89df6fedd9f756dfbd2','911f41b8ddbde3e0af7f454e05cd8b6a2df9f0a6f9d3431524b82692f9d6f156',NULL,'{"brief":{"errand":"quote","near":"Beispielweg 1, Musterstadt","place":{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true},"radius_km":5.0,"language":"de","currency":"EUR","name":"Alex Example","callback":"+491713920012","details":{"trade":"car_repair","job":"Bremsbeläge vorn wechseln, VW Golf 7"},"concessions":[],"source":"demo","stop_after":null,"include_unknown_hours":false,"keep_trying_days":0,"on_behalf_of":null,"facts":{},"phone":null,"phone_is_business":false,"business":null,"street":null,"answers_now":null,"ask_first":false,"say_unasked":null},"purpose":"book","today":"2027-03-02","earlier":{"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","does_job":"yes","price":"245.00","price_kind":"exact","currency":"EUR","price_covers":"all","earliest_date":"2027-03-08","job_duration":"Einen Vormittag.","warranty_months":"24"},"price":{"amount":"245.00","currency":"EUR"}},"candidates":[{"business":{"id":"way/900000001181","name":"Kfz-Werkstatt Schraubenzwerg","lat":51.159595,"lon":10.445645,"tags":{"building":"yes","name":"Kfz-Werkstatt Schraubenzwerg","shop":"car_repair","muster:demo":"yes","phone":"+49 30 23125115","opening_hours":"24/7","addr:street":"Irrlichtbogen","addr:housenumber":"2","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","muster:role":"2"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125115","distance_m":379,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}}],"live":false,"created_at":"2027-03-02T11:00:00Z","again":["way/900000001181"],"origin":"f1ad382b3a","not_before":null,"expires_at":null,"by_hand":false}');
INSERT INTO "plans" VALUES('dcfd5b44afd4a0a55cebb1eb','1b2b8fba0c693c9390e7105ed98dc5a62a6450b3ecafe35c8f127d3112564ee5',NULL,'{"brief":{"errand":"delivery","near":"Beispielweg 1, Musterstadt","place":{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true},"radius_km":3.0,"language":"de","currency":"EUR","name":"Erika Beispiel","callback":"+491713920012","details":{"items":[{"name":"Pizza Margherita","quantity":2,"replacements":[],"max_price":null,"request":null,"if_missing":"end"}],"address":"Beispielweg 1, Musterstadt","budget":"30.00","max_minutes":"45"},"concessions":[],"source":"demo","stop_after":null,"include_unknown_hours":false,"keep_trying_days":0,"on_behalf_of":null,"facts":{},"phone":null,"phone_is_business":false,"business":null,"street":null,"answers_now":null,"ask_first":false,"say_unasked":null},"purpose":"ask","today":"2027-03-02","earlier":null,"candidates":[{"business":{"id":"node/900000001161","name":"Burger Seemannsgarn","lat":51.16416,"lon":10.43974,"tags":{"name":"Burger Seemannsgarn","amenity":"fast_food","muster:demo":"yes","phone":"+49 30 23125108","opening_hours":"24/7","addr:street":"Modellgürtel","addr:housenumber":"29","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"burger","delivery":"yes","takeaway":"yes","muster:role":"8"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125108","distance_m":972,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"delivery","plausible":false}},{"business":{"id":"node/900000001147","name":"Osteria Luftschloss","lat":51.15531,"lon":10.45291,"tags":{"name":"Osteria Luftschloss","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125103","opening_hours":"24/7","addr:street":"Reimpfad","addr:housenumber":"5","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"pizza;mediterranean","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"3"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125103","distance_m":432,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":6,"relevance":{"favourite":false,"cuisine":"pizza","word":"","service":"delivery","plausible":true}}],"live":false,"created_at":"2027-03-02T11:00:00Z","again":[],"origin":null,"not_before":null,"expires_at":null,"by_hand":false}');
INSERT INTO "plans" VALUES('901267d6ad4e3863511ec75c','1b2b8fba0c693c9390e7105ed98dc5a62a6450b3ecafe35c8f127d3112564ee5',NULL,'{"brief":{"errand":"delivery","near":"Beispielweg 1, Musterstadt","place":{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true},"radius_km":3.0,"language":"de","currency":"EUR","name":"Erika Beispiel","callback":"+491713920012","details":{"items":[{"name":"Pizza Margherita","quantity":2,"replacements":[],"max_price":null,"request":null,"if_missing":"end"}],"address":"Beispielweg 1, Musterstadt","budget":"30.00","max_minutes":"45"},"concessions":[],"source":"demo","stop_after":null,"include_unknown_hours":false,"keep_trying_days":0,"on_behalf_of":null,"facts":{},"phone":null,"phone_is_business":false,"business":null,"street":null,"answers_now":null,"ask_first":false,"say_unasked":null},"purpose":"ask","today":"2027-03-02","earlier":null,"candidates":[{"business":{"id":"node/900000001148","name":"Gasthaus zum Einhorn","lat":51.16251,"lon":10.45579,"tags":{"building":"yes","name":"Gasthaus zum Einhorn","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125104","opening_hours":"24/7","addr:street":"Fabelsteig","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"german","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"4"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125104","distance_m":513,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"delivery","plausible":false}}],"live":false,"created_at":"2027-03-02T11:00:00Z","again":[],"origin":null,"not_before":null,"expires_at":null,"by_hand":false}');
INSERT INTO "plans" VALUES('5b33fd1c4fcdccbe7a313548','1b2b8fba0c693c9390e7105ed98dc5a62a6450b3ecafe35c8f127d3112564ee5',NULL,'{"brief":{"errand":"delivery","near":"Beispielweg 1, Musterstadt","place":{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true},"radius_km":3.0,"language":"de","currency":"EUR","name":"Erika Beispiel","callback":"+491713920012","details":{"items":[{"name":"Pizza Margherita","quantity":2,"replacements":[],"max_price":null,"request":null,"if_missing":"end"}],"address":"Beispielweg 1, Musterstadt","budget":"30.00","max_minutes":"45"},"concessions":[],"source":"demo","stop_after":null,"include_unknown_hours":false,"keep_trying_days":0,"on_behalf_of":null,"facts":{},"phone":null,"phone_is_business":false,"business":null,"street":null,"answers_now":null,"ask_first":false,"say_unasked":null},"purpose":"ask","today":"2027-03-02","earlier":{"answer":{"answered_by":"person","finished":"yes","declined":"no","do_not_call":"no","committed":"no"},"price":null},"candidates":[{"business":{"id":"node/900000001148","name":"Gasthaus zum Einhorn","lat":51.16251,"lon":10.45579,"tags":{"building":"yes","name":"Gasthaus zum Einhorn","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125104","opening_hours":"24/7","addr:street":"Fabelsteig","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"german","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"4"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125104","distance_m":513,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"delivery","plausible":false}}],"live":false,"created_at":"2027-03-02T11:00:00Z","again":["node/900000001148"],"origin":"417a98ff64","not_before":"2027-03-02T12:30:00+01:00","expires_at":"2027-03-02T13:30:00+01:00","by_hand":false}');
INSERT INTO "plans" VALUES('353db580dc572068738c0b88','1b2b8fba0c693c9390e7105ed98dc5a62a6450b3ecafe35c8f127d3112564ee5',NULL,'{"brief":{"errand":"delivery","near":"Beispielweg 1, Musterstadt","place":{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true},"radius_km":3.0,"language":"de","currency":"EUR","name":"Erika Beispiel","callback":"+491713920012","details":{"items":[{"name":"Pizza Margherita","quantity":2,"replacements":[],"max_price":null,"request":null,"if_missing":"end"}],"address":"Beispielweg 1, Musterstadt","budget":"30.00","max_minutes":"45"},"concessions":[],"source":"demo","stop_after":null,"include_unknown_hours":false,"keep_trying_days":0,"on_behalf_of":null,"facts":{},"phone":null,"phone_is_business":false,"business":null,"street":null,"answers_now":null,"ask_first":false,"say_unasked":null},"purpose":"ask","today":"2027-03-02","earlier":null,"candidates":[{"business":{"id":"node/900000001145","name":"Trattoria Fantasia","lat":51.16024,"lon":10.45138,"tags":{"name":"Trattoria Fantasia","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125101","opening_hours":"24/7","addr:street":"Vorlagenstraße","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"italian;pizza","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"1"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125101","distance_m":139,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":6,"relevance":{"favourite":false,"cuisine":"pizza","word":"","service":"delivery","plausible":true}},{"business":{"id":"node/900000001146","name":"Pizzeria Pi mal Daumen","lat":51.15717,"lon":10.44756,"tags":{"name":"Pizzeria Pi mal Daumen","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125102","opening_hours":"24/7","addr:street":"Traumstieg","addr:housenumber":"3","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"pizza","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"2"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125102","distance_m":315,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":6,"relevance":{"favourite":false,"cuisine":"pizza","word":"","service":"delivery","plausible":true}},{"business":{"id":"node/900000001147","name":"Osteria Luftschloss","lat":51.15531,"lon":10.45291,"tags":{"name":"Osteria Luftschloss","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125103","opening_hours":"24/7","addr:street":"Reimpfad","addr:housenumber":"5","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"pizza;mediterranean","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"3"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125103","distance_m":432,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":6,"relevance":{"favourite":false,"cuisine":"pizza","word":"","service":"delivery","plausible":true}},{"business":{"id":"node/900000001148","name":"Gasthaus zum Einhorn","lat":51.16251,"lon":10.45579,"tags":{"building":"yes","name":"Gasthaus zum Einhorn","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125104","opening_hours":"24/7","addr:street":"Fabelsteig","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"german","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"4"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125104","distance_m":513,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"delivery","plausible":false}},{"business":{"id":"way/900000001158","name":"Curryhaus Fata Morgana","lat":51.154435,"lon":10.445345,"tags":{"building":"yes","name":"Curryhaus Fata Morgana","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125105","opening_hours":"24/7","addr:street":"Irrlichtstieg","addr:housenumber":"7","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"indian","diet:vegan":"yes","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"5"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125105","distance_m":644,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"delivery","plausible":false}},{"business":{"id":"node/900000001159","name":"Döner Wolkenkuckuck","lat":51.16496,"lon":10.45652,"tags":{"name":"Döner Wolkenkuckuck","amenity":"fast_food","muster:demo":"yes","phone":"+49 30 23125106","opening_hours":"24/7","addr:street":"Platzhalterallee","addr:housenumber":"10","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"kebab","delivery":"yes","takeaway":"yes","muster:role":"6"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125106","distance_m":765,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"delivery","plausible":false}},{"business":{"id":"node/900000001160","name":"Sushi Papierkranich","lat":51.15122,"lon":10.4533,"tags":{"name":"Sushi Papierkranich","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125107","opening_hours":"24/7","addr:street":"Märchenstieg","addr:housenumber":"1","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"sushi;japanese","delivery":"yes","takeaway":"yes","reservation":"yes","muster:role":"7"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125107","distance_m":881,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"delivery","plausible":false}},{"business":{"id":"node/900000001161","name":"Burger Seemannsgarn","lat":51.16416,"lon":10.43974,"tags":{"name":"Burger Seemannsgarn","amenity":"fast_food","muster:demo":"yes","phone":"+49 30 23125108","opening_hours":"24/7","addr:street":"Modellgürtel","addr:housenumber":"29","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE","cuisine":"burger","delivery":"yes","takeaway":"yes","muster:role":"8"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125108","distance_m":972,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"delivery","plausible":false}},{"business":{"id":"node/900000001262","name":"Mittagstisch Schlaraffenland","lat":51.15649,"lon":10.43247,"tags":{"name":"Mittagstisch Schlaraffenland","amenity":"restaurant","muster:demo":"yes","phone":"+49 30 23125158","opening_hours":"Tu,Th,Sa 09:00-18:00; PH off","addr:street":"Einhornweg","addr:housenumber":"12","addr:postcode":"12345","addr:city":"Musterstadt","addr:country":"DE"},"zone":"Europe/Berlin","number_from":null},"phone":"+493023125158","distance_m":1322,"zone":"Europe/Berlin","hours":{"state":"open","until":"2027-03-02T18:00:00+01:00","holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":false}}],"live":false,"created_at":"2027-03-02T11:00:00Z","again":[],"origin":null,"not_before":null,"expires_at":null,"by_hand":false}');
INSERT INTO "plans" VALUES('6ae67d05c01bf218af58beed','21996010b4459dc52683391b6bdadc312c47d157953a94a88334eedbb8070a6e',NULL,'{"brief":{"errand":"ask","near":"52.52,13.405","place":{"lat":52.52,"lon":13.405,"label":"52.52000, 13.40500","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":null,"street":"","town":"","located":true},"radius_km":5.0,"language":"de","currency":"EUR","name":null,"callback":null,"details":{"question":"Ist Reparatur 10482257 fertig?"},"concessions":[],"source":"list:4971e94731081b7e","stop_after":null,"include_unknown_hours":false,"keep_trying_days":3,"on_behalf_of":"Beispiel GmbH","facts":{"Kundennummer":"K-17"},"phone":null,"phone_is_business":false,"business":null,"street":null,"answers_now":null,"ask_first":false,"say_unasked":null},"purpose":"ask","today":"2027-03-02","earlier":null,"candidates":[{"business":{"id":"list/53463ebd1659","name":"Kantine","lat":null,"lon":null,"tags":{"name":"Kantine","phone":"030 23125904","opening_hours":"24/7"},"zone":null,"number_from":null},"phone":"+493023125904","distance_m":null,"zone":"Europe/Berlin","hours":{"state":"open","until":null,"holiday":false,"of":null},"excluded":null,"foreign":false,"wish_score":0,"relevance":{"favourite":false,"cuisine":"","word":"","service":"","plausible":true}}],"live":true,"created_at":"2027-03-02T11:00:00Z","again":[],"origin":null,"not_before":null,"expires_at":null,"by_hand":true}');
CREATE TABLE queue (
	run_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	attempt INTEGER NOT NULL, 
	not_before DOUBLE, 
	urgent BOOLEAN NOT NULL, 
	"key" TEXT, 
	PRIMARY KEY (run_id, position), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
);
INSERT INTO "queue" VALUES('67f28ef833',1,1,NULL,0,NULL);
INSERT INTO "queue" VALUES('760d7d0886',0,1,NULL,0,NULL);
INSERT INTO "queue" VALUES('47b1e900d7',1,1,NULL,0,NULL);
INSERT INTO "queue" VALUES('47b1e900d7',2,1,NULL,0,NULL);
INSERT INTO "queue" VALUES('47b1e900d7',3,1,NULL,0,NULL);
INSERT INTO "queue" VALUES('47b1e900d7',4,1,NULL,0,NULL);
INSERT INTO "queue" VALUES('47b1e900d7',5,1,NULL,0,NULL);
INSERT INTO "queue" VALUES('47b1e900d7',6,1,NULL,0,NULL);
INSERT INTO "queue" VALUES('47b1e900d7',7,1,NULL,0,NULL);
INSERT INTO "queue" VALUES('47b1e900d7',8,1,NULL,0,NULL);
CREATE TABLE rings (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	call_id INTEGER, 
	scope TEXT NOT NULL, 
	number TEXT NOT NULL, 
	request TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	line TEXT, 
	standing BOOLEAN NOT NULL, 
	by_hand BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT uq_rings_line UNIQUE (scope, line), 
	UNIQUE (call_id), 
	FOREIGN KEY(call_id) REFERENCES calls (id) ON DELETE SET NULL
);
INSERT INTO "rings" VALUES(2,1,'447ef4a852','e3d77a2e900a0b00c330a1eee246ebab3cd09fef66f29c741431715fcfeb6a1a','941199df49605108700fbe6417f810b42fd5ece4129f4b9c904d36a3e67403f9','d4b14fff74b905da147bb8e57898c6611cd93c94dc85c5ba879fb6be49312223',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(4,2,'447ef4a852','6d4f2fc114c4007d56fc2ebd360951d27012a5451639131a694ac568b2355074','941199df49605108700fbe6417f810b42fd5ece4129f4b9c904d36a3e67403f9','d4b14fff74b905da147bb8e57898c6611cd93c94dc85c5ba879fb6be49312223',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(6,3,'447ef4a852','82834c5ec36bacccf336137599d59bb2622997f43c5a51763175186271909ca7','941199df49605108700fbe6417f810b42fd5ece4129f4b9c904d36a3e67403f9','d4b14fff74b905da147bb8e57898c6611cd93c94dc85c5ba879fb6be49312223',1803985200.0,NULL,1,0);
INSERT INTO "rings" VALUES(8,4,'b4cb1d39d7','8e9890005d8001d4da3d58edcb5d45eeb9942f95c8aaa77c5110c26615871431','d830ab2d97b4620925ff1077e6a3a182bb9f6cc080508e1370a2e4819e6ad30a','cfdec7d86e54cf20e365946e66b38f5136fa6b712bd8354a9af8a2e28cbe5a78',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(10,5,'b4cb1d39d7','0ea47197c771e3b8de28d614324b5f986f861eb085f4d9a2fd62d2253d755a72','d830ab2d97b4620925ff1077e6a3a182bb9f6cc080508e1370a2e4819e6ad30a','cfdec7d86e54cf20e365946e66b38f5136fa6b712bd8354a9af8a2e28cbe5a78',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(12,6,'b4cb1d39d7','93bfbc6b214c6e6b29ead1548ab18f869721d4830a63f0d6505ce6b86e1daf9e','d830ab2d97b4620925ff1077e6a3a182bb9f6cc080508e1370a2e4819e6ad30a','cfdec7d86e54cf20e365946e66b38f5136fa6b712bd8354a9af8a2e28cbe5a78',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(14,7,'b4cb1d39d7','c314b7e4e3f5959491d31fa05b82153f8a724f3d745852a5bc12fc578c033d1a','d830ab2d97b4620925ff1077e6a3a182bb9f6cc080508e1370a2e4819e6ad30a','cfdec7d86e54cf20e365946e66b38f5136fa6b712bd8354a9af8a2e28cbe5a78',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(16,8,'b882a70619','54feb14a417a87dcdb3613df54f61882865585a7e3cc08176e75f7f5262e27ab','edc418d9b6a7ff1018190a9a208df1f9ef85cd6d5385c8fc64ef339d1696f48d','73b910b1131ad9676d560d14fa0deef2005125b8ce59f3bb34a2e43f3fc8df4a',1803985200.0,NULL,1,0);
INSERT INTO "rings" VALUES(18,9,'023406dc60','fe5fcc9a3cdc9b9b50339708715411a1988ebfad5b38a5456a4cec3a8ab58441','7f78e8165ecf362a1bc6e96d5bf4bf40354c57786f064f93ad43948e753a1faf','106466bba0c12768a5060083162c49a13e1973df0e9d0edbdebb57205a9c64f9',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(20,10,'023406dc60','ceb4ef65ed04f1babbdd2af55a4f004bd16abe9633804605720b2330a634cf13','7f78e8165ecf362a1bc6e96d5bf4bf40354c57786f064f93ad43948e753a1faf','106466bba0c12768a5060083162c49a13e1973df0e9d0edbdebb57205a9c64f9',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(22,11,'023406dc60','d0e0305b1ae0ac1c5a3f628084bbeb2e81e384911b277726fdc83369a9a9bd28','7f78e8165ecf362a1bc6e96d5bf4bf40354c57786f064f93ad43948e753a1faf','106466bba0c12768a5060083162c49a13e1973df0e9d0edbdebb57205a9c64f9',1803985200.0,NULL,1,0);
INSERT INTO "rings" VALUES(24,12,'4ffef2e47b','ae2a301dfdd7d266286bc19d9eb68abe10311dcb4958db9395238be14c6434c6','41b19949c0b9b4e4121488fe21fdeb077f2916bb152690389ff1f4e218d17b2c','90027df609cabc57af9b86f6b6981319d8a29b54d95765d784a143147b7f6dec',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(26,13,'4ffef2e47b','c951840f7cbe87d2f721c7d4771d7d17ba1881d10efecd29f7a9fa25183c2d01','41b19949c0b9b4e4121488fe21fdeb077f2916bb152690389ff1f4e218d17b2c','90027df609cabc57af9b86f6b6981319d8a29b54d95765d784a143147b7f6dec',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(28,14,'4ffef2e47b','8614e4374c4d6c250ecbe2eb1d77448462282a1cb89f7160cadc6ead7bae3974','41b19949c0b9b4e4121488fe21fdeb077f2916bb152690389ff1f4e218d17b2c','90027df609cabc57af9b86f6b6981319d8a29b54d95765d784a143147b7f6dec',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(30,15,'e9d843a0e5','7fbe9e1b14a54983f15671d9e3e53360bdf14c8b3ee5449834daf6b0335b87fc','26534af34f7cae32ccaee42cb2d3df4103307c6f1d8d1937c10663ca7cb6c73a','0e6079eee8b0958c9289e192ea6ca289bc94a07dd8120f8a5a534e0942bda921',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(32,16,'e9d843a0e5','4cfa3cdc98f7466902d1d7c1e0c62fe18e24b0df3eb679153f46c34710a78a29','26534af34f7cae32ccaee42cb2d3df4103307c6f1d8d1937c10663ca7cb6c73a','0e6079eee8b0958c9289e192ea6ca289bc94a07dd8120f8a5a534e0942bda921',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(34,17,'e9d843a0e5','d6bfed5a89cf0851a79312e2f4def278233412d79b9f25f605ef830eca89daa7','26534af34f7cae32ccaee42cb2d3df4103307c6f1d8d1937c10663ca7cb6c73a','0e6079eee8b0958c9289e192ea6ca289bc94a07dd8120f8a5a534e0942bda921',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(36,18,'e9d843a0e5','a41ed6ebe77a6f9dedab50535b33568d3f4b66f39060978e814e70b48e21028d','26534af34f7cae32ccaee42cb2d3df4103307c6f1d8d1937c10663ca7cb6c73a','0e6079eee8b0958c9289e192ea6ca289bc94a07dd8120f8a5a534e0942bda921',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(38,19,'e9d843a0e5','e67573533f97356175d1c9d2cd9776baa92fa03e7af55c927f312f1a6934486f','26534af34f7cae32ccaee42cb2d3df4103307c6f1d8d1937c10663ca7cb6c73a','0e6079eee8b0958c9289e192ea6ca289bc94a07dd8120f8a5a534e0942bda921',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(40,20,'e9d843a0e5','2475434e85fb791f565ed55a8deaa9c90025750e653b3d7114be51bd50e3f0e6','26534af34f7cae32ccaee42cb2d3df4103307c6f1d8d1937c10663ca7cb6c73a','0e6079eee8b0958c9289e192ea6ca289bc94a07dd8120f8a5a534e0942bda921',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(42,21,'5410fc6ebb','d0e0305b1ae0ac1c5a3f628084bbeb2e81e384911b277726fdc83369a9a9bd28','7ebf0bd2af6199ee99bbc97d06c2fe0f38ea98462b3bfa7273592cbcdf9ffb73','dc07e2d6e9ecb5af8367db78cfc00d2c80a6168d229e4687559ba2e02f4cfed3',1803985200.0,NULL,1,0);
INSERT INTO "rings" VALUES(44,22,'84c927d88c','c5751638fdd9105c4fd61745f06b62c077e9abe3bf4eb01b41358babf895832d','c651fffe3e5ca313559d9da5cb1ae733a9583471306c545c57e938fe5024c7ea','f4e9c3d7832dd4fae0beee7043f32e83d88bd80cacfd0eaaaac500ba7a1b59f2',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(46,23,'84c927d88c','26f38b68fec741f20b9447fbcf375bc8925faf195f774c0272c0b473254f6d9c','c651fffe3e5ca313559d9da5cb1ae733a9583471306c545c57e938fe5024c7ea','f4e9c3d7832dd4fae0beee7043f32e83d88bd80cacfd0eaaaac500ba7a1b59f2',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(48,24,'84c927d88c','2e15ad90fc40d6155f94d7812c1c5a5f8c0b0f281740648bfded360af817bc5d','c651fffe3e5ca313559d9da5cb1ae733a9583471306c545c57e938fe5024c7ea','f4e9c3d7832dd4fae0beee7043f32e83d88bd80cacfd0eaaaac500ba7a1b59f2',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(50,25,'84c927d88c','4e6ffa0368c536651fff5c4a778259ff68ba015c51d00176b4e4002f356eb754','c651fffe3e5ca313559d9da5cb1ae733a9583471306c545c57e938fe5024c7ea','f4e9c3d7832dd4fae0beee7043f32e83d88bd80cacfd0eaaaac500ba7a1b59f2',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(52,26,'84c927d88c','3be7547a04f68223169163c1195a7c312bc57f6728a19b9aff75a357b6c1c5e4','c651fffe3e5ca313559d9da5cb1ae733a9583471306c545c57e938fe5024c7ea','f4e9c3d7832dd4fae0beee7043f32e83d88bd80cacfd0eaaaac500ba7a1b59f2',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(54,27,'f1ad382b3a','079f88a846be351ab6bea05964e4bc451404d53e0fecd5b5fe61d233e0d8807a','a74707c6fd132747543136ce5710f95ae8e035708fa2d7d1deb229ad58075c15','29f2f591e6b40bc4f292717b48394bb041ce68fb276b9dfd520e9094e25cbd92',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(56,28,'f1ad382b3a','f996c0286312aa32c2ab868b35e4a57ecb4994bb4c5304e7f1f7285b2e554312','a74707c6fd132747543136ce5710f95ae8e035708fa2d7d1deb229ad58075c15','29f2f591e6b40bc4f292717b48394bb041ce68fb276b9dfd520e9094e25cbd92',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(58,29,'f1ad382b3a','d8793ef77736db4d2bec530068e3a7012ae9d4cfed3a822fb77a6a45259405cb','a74707c6fd132747543136ce5710f95ae8e035708fa2d7d1deb229ad58075c15','29f2f591e6b40bc4f292717b48394bb041ce68fb276b9dfd520e9094e25cbd92',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(60,30,'f1ad382b3a','9db5fdfd8d2ac51fb412d84836076d715aef6f821c8e8f66984bcd6e81cf5d52','a74707c6fd132747543136ce5710f95ae8e035708fa2d7d1deb229ad58075c15','29f2f591e6b40bc4f292717b48394bb041ce68fb276b9dfd520e9094e25cbd92',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(62,31,'f1ad382b3a','db7996769015a8229efa3d5ed0e7ce6f52e212713dc8914745c37fcad8957388','a74707c6fd132747543136ce5710f95ae8e035708fa2d7d1deb229ad58075c15','29f2f591e6b40bc4f292717b48394bb041ce68fb276b9dfd520e9094e25cbd92',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(64,32,'00b09c57bf','fe5fcc9a3cdc9b9b50339708715411a1988ebfad5b38a5456a4cec3a8ab58441','108465ca33a68bec5c7fd1c94ab1388234b3ed5d60ec7c4d6e76aa99e8617da4','1b1b9f6453bb28af35cc4a24f9cf2cf7b2cb6e59c15ab491dc31d4dc3ff77a6a',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(66,33,'00b09c57bf','ceb4ef65ed04f1babbdd2af55a4f004bd16abe9633804605720b2330a634cf13','108465ca33a68bec5c7fd1c94ab1388234b3ed5d60ec7c4d6e76aa99e8617da4','1b1b9f6453bb28af35cc4a24f9cf2cf7b2cb6e59c15ab491dc31d4dc3ff77a6a',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(68,34,'00b09c57bf','d0e0305b1ae0ac1c5a3f628084bbeb2e81e384911b277726fdc83369a9a9bd28','108465ca33a68bec5c7fd1c94ab1388234b3ed5d60ec7c4d6e76aa99e8617da4','1b1b9f6453bb28af35cc4a24f9cf2cf7b2cb6e59c15ab491dc31d4dc3ff77a6a',1803985200.0,NULL,1,0);
INSERT INTO "rings" VALUES(70,35,'f1ad382b3a','f996c0286312aa32c2ab868b35e4a57ecb4994bb4c5304e7f1f7285b2e554312','7eb85ba5c3a0ffdbd8aaf649a522b479fae6f46d85195461ac04b26670742104','29f2f591e6b40bc4f292717b48394bb041ce68fb276b9dfd520e9094e25cbd92',1803985200.0,NULL,1,0);
INSERT INTO "rings" VALUES(72,36,'67f28ef833','69e6386e452af5e123a5da1011d01c9ec933d88ed98758db6b3d1e70a8e1e3f5','7f78e8165ecf362a1bc6e96d5bf4bf40354c57786f064f93ad43948e753a1faf','106466bba0c12768a5060083162c49a13e1973df0e9d0edbdebb57205a9c64f9',1803985200.0,NULL,1,0);
INSERT INTO "rings" VALUES(74,37,'417a98ff64','fbe9525947bf1eef687ea7f95a22b63fc704a9b8bbdbeb3aae4bbdfa3d1265f4','7f78e8165ecf362a1bc6e96d5bf4bf40354c57786f064f93ad43948e753a1faf','106466bba0c12768a5060083162c49a13e1973df0e9d0edbdebb57205a9c64f9',1803985200.0,NULL,0,0);
INSERT INTO "rings" VALUES(75,38,'47b1e900d7','fe5fcc9a3cdc9b9b50339708715411a1988ebfad5b38a5456a4cec3a8ab58441','7f78e8165ecf362a1bc6e96d5bf4bf40354c57786f064f93ad43948e753a1faf','106466bba0c12768a5060083162c49a13e1973df0e9d0edbdebb57205a9c64f9',1803985200.0,'fe5fcc9a3cdc9b9b50339708715411a1988ebfad5b38a5456a4cec3a8ab58441',1,0);
INSERT INTO "rings" VALUES(78,39,'live','055ebfa782a97103785b6c55c54efd9cb7f945ec9098dc5dd33de73b863f786f','5f908f1065eebca0dc9e521b3819d6291b23f239ea84aec35fe9a4ea6972ec83','1da5cea6fdf51eca807368c7a470d90c46d6fd645f0c7d86ac0067d28f8edfd1',1803985200.0,NULL,0,1);
CREATE TABLE runs (
	number INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	id TEXT NOT NULL, 
	token TEXT NOT NULL, 
	origin TEXT, 
	scope TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	errand TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	place TEXT NOT NULL, 
	state TEXT NOT NULL, 
	halt TEXT, 
	note TEXT, 
	stop_requested BOOLEAN NOT NULL, 
	guard_since DOUBLE NOT NULL, 
	guard_after_ring INTEGER NOT NULL, 
	created_at DOUBLE NOT NULL, 
	deadline DOUBLE NOT NULL, 
	due_at DOUBLE, 
	finished_at DOUBLE, 
	root TEXT, 
	touched_at DOUBLE, 
	summarised_at DOUBLE, 
	searchable BOOLEAN DEFAULT 0 NOT NULL, 
	UNIQUE (id), 
	UNIQUE (token), 
	FOREIGN KEY(token) REFERENCES plans (token)
);
INSERT INTO "runs" VALUES(1,'447ef4a852','e542cb75e60d64e94284c6a2',NULL,'447ef4a852','d4b14fff74b905da147bb8e57898c6611cd93c94dc85c5ba879fb6be49312223','appointment','ask','{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true}','done',NULL,NULL,0,1803963600.0,0,1803985200.0,1803988800.0,NULL,1803985200.0,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES(2,'b4cb1d39d7','34eb6a904fd0364764b1e600',NULL,'b4cb1d39d7','cfdec7d86e54cf20e365946e66b38f5136fa6b712bd8354a9af8a2e28cbe5a78','ask','ask','{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true}','done',NULL,NULL,0,1803963600.0,0,1803985200.0,1803988800.0,NULL,1803985200.0,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES(3,'b882a70619','c7de6f2fe39876516d3ccf5e',NULL,'b882a70619','73b910b1131ad9676d560d14fa0deef2005125b8ce59f3bb34a2e43f3fc8df4a','change','ask','{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true}','done',NULL,NULL,0,1803963600.0,0,1803985200.0,1803988800.0,NULL,1803985200.0,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES(4,'023406dc60','96bb6dbde0fc312a58c86238',NULL,'023406dc60','106466bba0c12768a5060083162c49a13e1973df0e9d0edbdebb57205a9c64f9','delivery','ask','{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true}','done',NULL,NULL,0,1803963600.0,0,1803985200.0,1803988800.0,NULL,1803985200.0,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES(5,'4ffef2e47b','b77fbaf40db9a55958e3dd94',NULL,'4ffef2e47b','90027df609cabc57af9b86f6b6981319d8a29b54d95765d784a143147b7f6dec','part','ask','{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true}','done',NULL,NULL,0,1803963600.0,0,1803985200.0,1803988800.0,NULL,1803985200.0,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES(6,'e9d843a0e5','820555bf9e100ab4bb3e9ee3',NULL,'e9d843a0e5','0e6079eee8b0958c9289e192ea6ca289bc94a07dd8120f8a5a534e0942bda921','pharmacy','ask','{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true}','done',NULL,NULL,0,1803963600.0,0,1803985200.0,1803988800.0,NULL,1803985200.0,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES(7,'5410fc6ebb','b8379542f49fdafa770216ee',NULL,'5410fc6ebb','dc07e2d6e9ecb5af8367db78cfc00d2c80a6168d229e4687559ba2e02f4cfed3','pickup','ask','{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true}','done',NULL,NULL,0,1803963600.0,0,1803985200.0,1803988800.0,NULL,1803985200.0,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES(8,'84c927d88c','20e561b0e0b52a0608881f3e',NULL,'84c927d88c','f4e9c3d7832dd4fae0beee7043f32e83d88bd80cacfd0eaaaac500ba7a1b59f2','practice','ask','{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true}','done',NULL,NULL,0,1803963600.0,0,1803985200.0,1803988800.0,NULL,1803985200.0,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES(9,'f1ad382b3a','d29d337dd2bcb907e7fcdd69',NULL,'f1ad382b3a','29f2f591e6b40bc4f292717b48394bb041ce68fb276b9dfd520e9094e25cbd92','quote','ask','{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true}','done',NULL,NULL,0,1803963600.0,0,1803985200.0,1803988800.0,NULL,1803985200.0,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES(10,'00b09c57bf','8559be0d9ae2eeb7929aee4d',NULL,'00b09c57bf','1b1b9f6453bb28af35cc4a24f9cf2cf7b2cb6e59c15ab491dc31d4dc3ff77a6a','table','ask','{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true}','done',NULL,NULL,0,1803963600.0,0,1803985200.0,1803988800.0,NULL,1803985200.0,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES(11,'2e30e431ca','913df89df6fedd9f756dfbd2','f1ad382b3a','f1ad382b3a','29f2f591e6b40bc4f292717b48394bb041ce68fb276b9dfd520e9094e25cbd92','quote','book','{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true}','done',NULL,NULL,0,1803963600.0,0,1803985200.0,1803988800.0,NULL,1803985200.0,'f1ad382b3a',NULL,NULL,0);
INSERT INTO "runs" VALUES(12,'67f28ef833','dcfd5b44afd4a0a55cebb1eb',NULL,'67f28ef833','106466bba0c12768a5060083162c49a13e1973df0e9d0edbdebb57205a9c64f9','delivery','ask','{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true}','needs_you','{"cause":"may_stand","explanation":{"key":"halt.may_stand","values":{"name":"Burger Seemannsgarn","why":{"key":"verdicts.may_stand","values":{"cause":{"key":"verdicts.why.cut_off","values":{}}}}}},"id":"572364ab82b2"}',NULL,0,1803963600.0,0,1803985200.0,1803988800.0,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES(13,'417a98ff64','901267d6ad4e3863511ec75c',NULL,'417a98ff64','106466bba0c12768a5060083162c49a13e1973df0e9d0edbdebb57205a9c64f9','delivery','ask','{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true}','done',NULL,NULL,0,1803963600.0,0,1803985200.0,1803988800.0,NULL,1803985200.0,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES(14,'760d7d0886','5b33fd1c4fcdccbe7a313548','417a98ff64','417a98ff64','106466bba0c12768a5060083162c49a13e1973df0e9d0edbdebb57205a9c64f9','delivery','ask','{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true}','waiting',NULL,'{"key":"run.scheduled","values":{"at":{"datetime":"2027-03-02T12:30:00+01:00"}}}',0,1803963600.0,0,1803985200.0,1803990600.0,1803987000.0,NULL,'417a98ff64',1803985200.0,NULL,0);
INSERT INTO "runs" VALUES(15,'47b1e900d7','353db580dc572068738c0b88',NULL,'47b1e900d7','106466bba0c12768a5060083162c49a13e1973df0e9d0edbdebb57205a9c64f9','delivery','ask','{"lat":51.15901,"lon":10.451,"label":"Beispielweg 1, 12345 Musterstadt","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":"TH","street":"Beispielweg","town":"Musterstadt","located":true}','running',NULL,NULL,0,1803963600.0,0,1803985200.0,1803988800.0,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "runs" VALUES(16,'11d3723728','6ae67d05c01bf218af58beed',NULL,'live','1da5cea6fdf51eca807368c7a470d90c46d6fd645f0c7d86ac0067d28f8edfd1','ask','ask','{"lat":52.52,"lon":13.405,"label":"52.52000, 13.40500","zone":"Europe/Berlin","country":"DE","currency":"EUR","region":null,"street":"","town":"","located":true}','done',NULL,NULL,0,1803963600.0,0,1803985200.0,1803988800.0,NULL,1803985200.0,NULL,NULL,NULL,0);
CREATE TABLE story_words (
	word TEXT NOT NULL, 
	run_id TEXT NOT NULL, 
	PRIMARY KEY (word, run_id), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
);
CREATE TABLE word_endings (
	ending TEXT NOT NULL, 
	word TEXT NOT NULL, 
	PRIMARY KEY (ending, word)
);
CREATE INDEX ix_word_endings_word ON word_endings (word);
CREATE INDEX ix_notes_expires_at ON notes (expires_at);
CREATE INDEX ix_plans_unused_since ON plans (unused_since);
CREATE INDEX ix_runs_origin ON runs (origin);
CREATE INDEX ix_runs_state ON runs (state, number);
CREATE INDEX ix_runs_subject ON runs (subject);
CREATE INDEX ix_runs_due_at ON runs (due_at);
CREATE INDEX ix_runs_root ON runs (root);
CREATE INDEX ix_runs_searchable ON runs (searchable);
CREATE INDEX ix_runs_touched_at ON runs (touched_at);
CREATE INDEX ix_story_words_run_id ON story_words (run_id);
CREATE INDEX ix_calls_verdict ON calls (run_id, verdict);
CREATE INDEX ix_calls_due_at ON calls (due_at);
CREATE INDEX ix_calls_earlier_id ON calls (earlier_id);
CREATE INDEX ix_calls_touched_at ON calls (touched_at);
CREATE INDEX ix_calls_business_id ON calls (business_id);
CREATE INDEX ix_calls_live ON calls (live, id);
CREATE INDEX ix_outbox_run_id ON outbox (run_id);
CREATE INDEX ix_outbox_due_at ON outbox (due_at);
CREATE INDEX ix_rings_request ON rings (scope, request, number);
CREATE INDEX ix_rings_subject ON rings (scope, subject);
CREATE INDEX ix_rings_at ON rings (at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('runs',16);
INSERT INTO "sqlite_sequence" VALUES('calls',39);
INSERT INTO "sqlite_sequence" VALUES('rings',78);
COMMIT;
