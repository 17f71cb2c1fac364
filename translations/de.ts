<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has reviewed it. -->
<TS version="2.1" language="de" sourcelanguage="en">
  <context>
    <name>Text</name>
    <message>
      <location filename="../ui/dialogs/appcheckdialog.cpp" />
      <source>Does %1 use your GPU?</source>
      <translation>Nutzt %1 Ihre GPU?</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appcheckdialog.cpp" />
      <source>It runs a tiny model on the GPU and on the CPU. Nothing is downloaded.</source>
      <translation>Ein winziges Modell läuft auf der GPU und auf der CPU. Nichts wird heruntergeladen.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/applogdialog.cpp" />
      <source>Log of %1</source>
      <translation>Protokoll von %1</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/applogdialog.cpp" />
      <source>%1 did not start</source>
      <translation>%1 konnte nicht starten</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/applogdialog.cpp" />
      <source>Show its &amp;log</source>
      <translation>Protoko&amp;ll anzeigen</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/applogdialog.cpp" />
      <source>Support &amp;bundle…</source>
      <translation>&amp;Supportpaket…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Options for %1</source>
      <translation>Optionen für %1</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Choose a folder</source>
      <translation>Ordner wählen</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Your &amp;files</source>
      <translation>Ihre &amp;Dateien</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>&amp;Models</source>
      <translation>&amp;Modelle</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>The “models” folder in your files</source>
      <translation>Der Ordner „models“ in Ihren Dateien</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>The GPU</source>
      <translation>Die GPU</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>The GPU, through %1</source>
      <translation>Die GPU, über %1</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>The CPU (slow)</source>
      <translation>Die CPU (langsam)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>&amp;Compute on</source>
      <translation>&amp;Rechnen mit</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Extra &amp;arguments</source>
      <translation>Weitere &amp;Argumente</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Changes take effect the next time the application starts. No files are moved.</source>
      <translation>Änderungen gelten ab dem nächsten Start der Anwendung. Es werden keine Dateien verschoben.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>&amp;Save</source>
      <translation>&amp;Speichern</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Choose…</source>
      <translation>Wählen…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>M&amp;odel to load</source>
      <translation>Zu ladendes M&amp;odell</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>None; choose one in the web interface</source>
      <translation>Keines; wählen Sie eines in der Weboberfläche</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Choose a model</source>
      <translation>Modell wählen</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Find the fas&amp;ter back end</source>
      <translation>Schnelleres Backend &amp;finden</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>Measuring with your model, which can take minutes…</source>
      <translation>Messung mit Ihrem Modell; das kann Minuten dauern…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/appoptionsdialog.cpp" />
      <source>%1 is faster. Save to use it.</source>
      <translation>%1 ist schneller. Speichern Sie, um es zu verwenden.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Support bundle</source>
      <translation>Supportpaket</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>&amp;Attach…</source>
      <translation>An&amp;hängen…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Copy s&amp;ummary</source>
      <translation>&amp;Zusammenfassung kopieren</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>&amp;Save…</source>
      <translation>S&amp;peichern…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Files to include</source>
      <translation>Enthaltene Dateien</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>The text that will be saved</source>
      <translation>Der Text, der gespeichert wird</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>What happened</source>
      <translation>Was passiert ist</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>What did you do, and what happened? A few words make it easier to help you.</source>
      <translation>Was haben Sie getan, und was ist passiert? Ein paar Worte machen es leichter, Ihnen zu helfen.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>This is exactly what will be saved. Names, addresses, serial numbers and passwords are masked. Look through it, and untick anything you do not want to share.</source>
      <translation>Genau das wird gespeichert. Namen, Adressen, Seriennummern und Passwörter sind geschwärzt. Sehen Sie alles durch und wählen Sie ab, was Sie nicht weitergeben möchten.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Gathering and masking…</source>
      <translation>Wird gesammelt und geschwärzt…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>%1 (%2)</source>
      <translation>%1 (%2)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Nothing is uploaded. %1 of %2 files, %3 before packing.</source>
      <translation>Nichts wird hochgeladen. %1 von %2 Dateien, %3 vor dem Packen.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Attach logs or other text</source>
      <translation>Protokolle oder anderen Text anhängen</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>The summary is on the clipboard, as Markdown.</source>
      <translation>Die Zusammenfassung liegt als Markdown in der Zwischenablage.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Save the support bundle</source>
      <translation>Supportpaket speichern</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Archives (*.zip *.tar.gz)</source>
      <translation>Archive (*.zip *.tar.gz)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Saving…</source>
      <translation>Wird gespeichert…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/bundledialog.cpp" />
      <source>Saved as %1.</source>
      <translation>Gespeichert als %1.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>Catalogue</source>
      <translation>Katalog</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>The catalogue is what the assistant knows about GPUs and software. The one in use dates from %1.</source>
      <translation>Der Katalog enthält, was der Assistent über GPUs und Software weiß. Der verwendete stammt vom %1.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>A file, or an https:// address</source>
      <translation>Eine Datei oder eine https://-Adresse</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>&amp;Browse…</source>
      <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>Choose a catalogue</source>
      <translation>Katalog wählen</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>&amp;Show changes</source>
      <translation>Ä&amp;nderungen anzeigen</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>Go back to the built-&amp;in catalogue</source>
      <translation>Zurück zum &amp;eingebauten Katalog</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>&amp;Use this catalogue</source>
      <translation>Diesen Katalog &amp;verwenden</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>This catalogue cannot be used, so the current one is kept</source>
      <translation>Dieser Katalog ist nicht verwendbar, daher bleibt der bisherige</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>The catalogue of %1 changes no command or address.</source>
      <translation>Der Katalog vom %1 ändert keine Befehle oder Adressen.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cataloguedialog.cpp" />
      <source>The catalogue of %1 changes these commands and addresses. Use it only if you trust them.</source>
      <translation>Der Katalog vom %1 ändert diese Befehle und Adressen. Verwenden Sie ihn nur, wenn Sie ihnen vertrauen.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cleaningdialog.cpp" />
      <source>Free the cache?</source>
      <translation>Den Cache leeren?</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cleaningdialog.cpp" />
      <source>These are deleted:</source>
      <translation>Folgendes wird gelöscht:</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cleaningdialog.cpp" />
      <source>Your setups need these, so they are kept:</source>
      <translation>Folgendes bleibt erhalten, weil Ihre Installationen es benötigen:</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cleaningdialog.cpp" />
      <source>&amp;Also delete these</source>
      <translation>Diese &amp;ebenfalls löschen</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/cleaningdialog.cpp" />
      <source>&amp;Delete</source>
      <translation>&amp;Löschen</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/componentsdialog.cpp" />
      <source>Add or remove components</source>
      <translation>Komponenten hinzufügen oder entfernen</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/componentsdialog.cpp" />
      <source>The rest of the setup stays as it is. You will see the plan before anything changes.</source>
      <translation>Der Rest der Installation bleibt, wie er ist. Sie sehen den Plan, bevor sich etwas ändert.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/componentsdialog.cpp" />
      <source>&amp;Review</source>
      <translation>Zur Ü&amp;bersicht</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/componentsdialog.cpp" />
      <source>This is part of the base install, and cannot be removed.</source>
      <translation>Dies gehört zur Basisinstallation und kann nicht entfernt werden.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/containerdialog.cpp" />
      <source>The Containerfile is written</source>
      <translation>Das Containerfile wurde geschrieben</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/helpdialog.cpp" />
      <source>About ROCm Setup Assistant</source>
      <translation>Über ROCm Setup Assistant</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/helpdialog.cpp" />
      <source>Version</source>
      <translation>Version</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/helpdialog.cpp" />
      <source>Licence</source>
      <translation>Lizenz</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/helpdialog.cpp" />
      <source>It is not a product of AMD's, and it has not been tested on AMD hardware. Its advice rests on other people's reports, and each recommendation says how strong those are.</source>
      <translation>Der Assistent ist kein Produkt von AMD und wurde nicht auf AMD-Hardware getestet. Seine Empfehlungen beruhen auf Berichten anderer, und jede gibt an, wie belastbar diese sind.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/helpdialog.cpp" />
      <source>Manual</source>
      <translation>Handbuch</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/helpdialog.cpp" />
      <source>&amp;Back</source>
      <translation>&amp;Zurück</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/helpdialog.cpp" />
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/historydialog.cpp" />
      <source>Go back to an earlier point</source>
      <translation>Zu einem früheren Stand zurückkehren</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/historydialog.cpp" />
      <source>The packages come from the cache, so nothing is compiled. Later restore points are kept, and you can return to them.</source>
      <translation>Die Pakete kommen aus dem Cache, es wird also nichts kompiliert. Spätere Wiederherstellungspunkte bleiben erhalten, und Sie können zu ihnen zurückkehren.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/historydialog.cpp" />
      <source>Restore points, newest first</source>
      <translation>Wiederherstellungspunkte, neueste zuerst</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/historydialog.cpp" />
      <source>&amp;Go back</source>
      <translation>&amp;Zurückkehren</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/removaldialog.cpp" />
      <source>Remove this setup?</source>
      <translation>Diese Installation entfernen?</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/removaldialog.cpp" />
      <source>Removing %1 frees %2.</source>
      <translation>Das Entfernen von %1 gibt %2 frei.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/removaldialog.cpp" />
      <source>Your environment %1 is kept, with the packages in it.</source>
      <translation>Ihre Umgebung %1 bleibt samt ihren Paketen erhalten.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/removaldialog.cpp" />
      <source>These are mounted from elsewhere, and are kept: %1</source>
      <translation>Diese Ordner sind von anderswo eingehängt und bleiben erhalten: %1</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/removaldialog.cpp" />
      <source>These project environments depend on it, and will stop working:</source>
      <translation>Diese Projektumgebungen hängen von ihr ab und werden nicht mehr funktionieren:</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/removaldialog.cpp" />
      <source>&amp;Delete these too</source>
      <translation>Diese ebenfalls &amp;löschen</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/removaldialog.cpp" />
      <source>You added or changed these, so they are kept:</source>
      <translation>Folgendes bleibt erhalten, weil Sie es hinzugefügt oder geändert haben:</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/removaldialog.cpp" />
      <source>&amp;Remove</source>
      <translation>&amp;Entfernen</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/savedialog.cpp" />
      <source>%1 exists. Replace it?</source>
      <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/savedialog.cpp" />
      <source>&amp;Replace</source>
      <translation>&amp;Ersetzen</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/speeddialog.cpp" />
      <source>Speed test</source>
      <translation>Leistungstest</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/speeddialog.cpp" />
      <source>Measuring, which takes about a minute. The desktop may be sluggish.</source>
      <translation>Die Messung läuft und dauert etwa eine Minute. Der Desktop kann träge reagieren.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/speeddialog.cpp" />
      <source>The results could not be saved</source>
      <translation>Die Ergebnisse konnten nicht gespeichert werden</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/startuplinesdialog.cpp" />
      <source>Comment it out?</source>
      <translation>Auskommentieren?</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/startuplinesdialog.cpp" />
      <source>%1, line %2</source>
      <translation>%1, Zeile %2</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/startuplinesdialog.cpp" />
      <source>This takes effect at your next login. A copy of the file is kept, and you can undo the change under “Your machine”.</source>
      <translation>Das gilt ab Ihrer nächsten Anmeldung. Eine Kopie der Datei bleibt erhalten, und unter „Ihr Rechner“ lässt es sich rückgängig machen.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/startuplinesdialog.cpp" />
      <source>Comment it &amp;out</source>
      <translation>Aus&amp;kommentieren</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/startuplinesdialog.cpp" />
      <source>Put it back?</source>
      <translation>Wiederherstellen?</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/startuplinesdialog.cpp" />
      <source>This undoes: %1</source>
      <translation>Rückgängig gemacht wird: %1</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/startuplinesdialog.cpp" />
      <source>&amp;Put it back</source>
      <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>Choose a recording, and get its text. A larger model makes fewer mistakes.</source>
      <translation>Wählen Sie eine Aufnahme, und Sie erhalten ihren Text. Ein größeres Modell macht weniger Fehler.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>&amp;Model</source>
      <translation>&amp;Modell</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>Choose an audio or video file</source>
      <translation>Audio- oder Videodatei wählen</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>%1 (about %2 to download)</source>
      <translation>%1 (etwa %2 herunterzuladen)</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>Choose a &amp;file…</source>
      <translation>&amp;Datei wählen…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>Choose a &amp;file, and download the model…</source>
      <translation>&amp;Datei wählen und das Modell herunterladen…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>Transcribing %1…</source>
      <translation>%1 wird transkribiert…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>Saved %1.</source>
      <translation>%1 gespeichert.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>Transcription failed</source>
      <translation>Die Transkription ist fehlgeschlagen</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>No speech was heard.</source>
      <translation>Es wurde keine Sprache erkannt.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/transcriptiondialog.cpp" />
      <source>&amp;Copy</source>
      <translation>&amp;Kopieren</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/undodialog.cpp" />
      <source>Restore your environment?</source>
      <translation>Ihre Umgebung wiederherstellen?</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/undodialog.cpp" />
      <source>This restores %1 to its earlier state:</source>
      <translation>Damit wird %1 auf den früheren Stand gebracht:</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>Find a workaround</source>
      <translation>Workaround suchen</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>Also try those that &amp;may freeze the desktop; I have saved my work</source>
      <translation>Auch solche testen, die den Desktop ein&amp;frieren können; meine Arbeit ist gespeichert</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>&amp;Start</source>
      <translation>S&amp;tarten</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>Sa&amp;ve to the setup</source>
      <translation>In der &amp;Installation speichern</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>The checks will be run with each of these, then with several together, until they pass. Nothing is changed unless you save the result.</source>
      <translation>Die Prüfungen laufen mit jedem dieser Workarounds, dann mit mehreren zusammen, bis sie bestanden sind. Geändert wird erst etwas, wenn Sie das Ergebnis speichern.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>May freeze the desktop</source>
      <translation>Kann den Desktop einfrieren</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>Searching. Closing this window stops it.</source>
      <translation>Die Suche läuft. Wenn Sie dieses Fenster schließen, wird sie gestoppt.</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>Measuring the effect on speed…</source>
      <translation>Die Auswirkung auf die Geschwindigkeit wird gemessen…</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>The search could not continue</source>
      <translation>Die Suche konnte nicht fortgesetzt werden</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>What the setup would set</source>
      <translation>Was die Installation setzen würde</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>Run this before your programs</source>
      <translation>Führen Sie dies vor Ihren Programmen aus</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>What it costs</source>
      <translation>Nachteile</translation>
    </message>
    <message>
      <location filename="../ui/dialogs/workarounddialog.cpp" />
      <source>The figures</source>
      <translation>Messwerte</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>%1 Default values are used for the settings that cannot be read.</source>
      <translation>%1 Für nicht lesbare Einstellungen gelten die Standardwerte.</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>ROCm Setup Assistant</source>
      <translation>ROCm Setup Assistant</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>This is a recording, not the machine that you are using: %1</source>
      <translation>Dies ist eine Aufzeichnung, nicht der Rechner, den Sie benutzen: %1</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>Step %1 of %2: %3</source>
      <translation>Schritt %1 von %2: %3</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>The install is paused.</source>
      <translation>Die Installation ist pausiert.</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>The install is still running.</source>
      <translation>Die Installation läuft noch.</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>It can continue without this window. Open the assistant again to see its progress.</source>
      <translation>Sie kann ohne dieses Fenster weiterlaufen. Öffnen Sie den Assistenten erneut, um den Fortschritt zu sehen.</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>&amp;Keep building</source>
      <translation>&amp;Weiterlaufen lassen</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>Leave it &amp;paused</source>
      <translation>&amp;Pausiert lassen</translation>
    </message>
    <message>
      <location filename="../ui/mainwindow.cpp" />
      <source>&amp;Stop and resume later</source>
      <translation>&amp;Stoppen und später fortsetzen</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Best match</source>
      <translation>Beste Wahl</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Replace the kernel's driver with AMD's (DKMS)</source>
      <translation>Den Treiber des Kernels durch den von AMD ersetzen (DKMS)</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Build and run it in a c&amp;ontainer</source>
      <translation>In einem &amp;Container bauen und ausführen</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Leave empty for a new one, or enter a virtual or conda environment's folder</source>
      <translation>Leer lassen für eine neue, sonst Ordner einer virtuellen oder conda-Umgebung</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>None</source>
      <translation>Keine</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>GPU &amp;targets</source>
      <translation>GPU-Z&amp;iele</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>&amp;PyTorch</source>
      <translation>&amp;PyTorch</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>P&amp;ython</source>
      <translation>P&amp;ython</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>&amp;Environment</source>
      <translation>&amp;Umgebung</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>&amp;Mirror</source>
      <translation>&amp;Spiegelserver</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Parallel &amp;jobs</source>
      <translation>Parallele &amp;Jobs</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>&amp;Use cases</source>
      <translation>Anwendungs&amp;fälle</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Components</source>
      <translation>Komponenten</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Re&amp;set these choices</source>
      <translation>Auswa&amp;hl zurücksetzen</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>That cannot be done</source>
      <translation>Das ist nicht möglich</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Another component needs it.</source>
      <translation>Wird von einer anderen Komponente benötigt.</translation>
    </message>
    <message>
      <location filename="../ui/pages/advancedoptions.cpp" />
      <source>Not available for this GPU and system: %1.</source>
      <translation>Für diese GPU und dieses System nicht verfügbar: %1.</translation>
    </message>
    <message>
      <location filename="../ui/pages/applicationchoice.cpp" />
      <source>What do you want to run, besides your own code?</source>
      <translation>Was möchten Sie außer Ihrem eigenen Code ausführen?</translation>
    </message>
    <message>
      <location filename="../ui/pages/applicationchoice.cpp" />
      <source>%1: %2</source>
      <translation>%1: %2</translation>
    </message>
    <message>
      <location filename="../ui/pages/applicationchoice.cpp" />
      <source>not available with this choice</source>
      <translation>mit dieser Auswahl nicht verfügbar</translation>
    </message>
    <message>
      <location filename="../ui/pages/applicationspage.cpp" />
      <source>Applications</source>
      <translation>Anwendungen</translation>
    </message>
    <message>
      <location filename="../ui/pages/applicationspage.cpp" />
      <source>Nothing can be installed on a recorded machine.</source>
      <translation>Auf einem aufgezeichneten Rechner lässt sich nichts installieren.</translation>
    </message>
    <message>
      <location filename="../ui/pages/applicationspage.cpp" />
      <source>Your models, outputs and plug-ins are stored separately, so updating or removing an application does not affect them.</source>
      <translation>Ihre Modelle, Ergebnisse und Plug-ins werden getrennt gespeichert. Sie bleiben erhalten, wenn Sie eine Anwendung aktualisieren oder entfernen.</translation>
    </message>
    <message>
      <location filename="../ui/pages/applicationspage.cpp" />
      <source>&amp;Fix an existing environment…</source>
      <translation>Vorhandene &amp;Umgebung korrigieren…</translation>
    </message>
    <message>
      <location filename="../ui/pages/applicationspage.cpp" />
      <source>Choose an application's folder or a Python environment</source>
      <translation>Ordner einer Anwendung oder Python-Umgebung wählen</translation>
    </message>
    <message>
      <location filename="../ui/pages/buildoptionsform.cpp" />
      <source>Download everything first, so that the build can be offline</source>
      <translation>Zuerst alles herunterladen, damit der Build offline laufen kann</translation>
    </message>
    <message>
      <location filename="../ui/pages/buildoptionsform.cpp" />
      <source>Accept libraries that fail the audit</source>
      <translation>Bibliotheken akzeptieren, die das Audit nicht bestehen</translation>
    </message>
    <message>
      <location filename="../ui/pages/buildoptionsform.cpp" />
      <source>Compile on other machines through icecream</source>
      <translation>Über icecream auf anderen Rechnern kompilieren</translation>
    </message>
    <message>
      <location filename="../ui/pages/buildoptionsform.cpp" />
      <source>&amp;distcc hosts</source>
      <translation>&amp;distcc-Hosts</translation>
    </message>
    <message>
      <location filename="../ui/pages/buildoptionsform.cpp" />
      <source>Packages to s&amp;kip</source>
      <translation>Zu überspringende Pa&amp;kete</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Check an&amp;other install</source>
      <translation>&amp;Andere Installation prüfen</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>S&amp;peed test</source>
      <translation>&amp;Leistungstest</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>&amp;Stop</source>
      <translation>&amp;Stoppen</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Run &amp;again</source>
      <translation>&amp;Erneut prüfen</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>&amp;Monitor</source>
      <translation>&amp;Monitor</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>A recorded machine cannot be checked</source>
      <translation>Ein aufgezeichneter Rechner kann nicht geprüft werden</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>The checks run programs on the GPU itself.</source>
      <translation>Die Prüfungen führen Programme auf der GPU selbst aus.</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Checking…</source>
      <translation>Wird geprüft…</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>The checks in this bundle</source>
      <translation>Die Prüfungen in diesem Supportpaket</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>They ran on the sender's machine.</source>
      <translation>Sie liefen auf dem Rechner des Absenders.</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Choose a &amp;folder…</source>
      <translation>Ordner &amp;wählen…</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Choose a ROCm folder or a Python environment</source>
      <translation>ROCm-Ordner oder Python-Umgebung wählen</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>There is nothing to check</source>
      <translation>Es gibt nichts zu prüfen</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>The install cannot be found</source>
      <translation>Die Installation wurde nicht gefunden</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Earlier results</source>
      <translation>Frühere Ergebnisse</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>The checks were stopped before they finished</source>
      <translation>Die Prüfungen wurden vor dem Ende gestoppt</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>These results could not be saved</source>
      <translation>Diese Ergebnisse konnten nicht gespeichert werden</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Notes (%1)</source>
      <translation>Hinweise (%1)</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Find a &amp;workaround…</source>
      <translation>W&amp;orkaround suchen…</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Restore &amp;your environment…</source>
      <translation>&amp;Umgebung wiederherstellen…</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Not checked</source>
      <translation>Nicht geprüft</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>To use it in a terminal</source>
      <translation>Zur Verwendung im Terminal</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>Open &amp;terminal</source>
      <translation>&amp;Terminal öffnen</translation>
    </message>
    <message>
      <location filename="../ui/pages/checkspage.cpp" />
      <source>The setup's “examples” folder has small programs to start from.</source>
      <translation>Der Ordner „examples“ der Installation enthält kleine Programme für den Einstieg.</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>Use information about this &amp;machine</source>
      <translation>Daten dieses &amp;Rechners verwenden</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>Explain a log</source>
      <translation>Protokoll erklären</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>The log is analysed on this machine, and nothing is uploaded.</source>
      <translation>Das Protokoll wird auf diesem Rechner ausgewertet, und nichts wird hochgeladen.</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>Paste an error, or drop a log or a support bundle on this window.</source>
      <translation>Fügen Sie eine Fehlermeldung ein, oder ziehen Sie ein Protokoll oder ein Supportpaket auf dieses Fenster.</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>It can come from a build, pip, apt, the kernel, PyTorch, Ollama or llama.cpp. Include the whole output, not just the last line.</source>
      <translation>Die Meldung kann von einem Build, pip, apt, dem Kernel, PyTorch, Ollama oder llama.cpp stammen. Geben Sie die ganze Ausgabe an, nicht nur die letzte Zeile.</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>Turn this off for somebody else's log.</source>
      <translation>Schalten Sie dies bei fremden Protokollen aus.</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>&amp;Open a log…</source>
      <translation>&amp;Protokoll öffnen…</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>&amp;Paste</source>
      <translation>&amp;Einfügen</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>The clipboard holds no text. Copy the error first.</source>
      <translation>Die Zwischenablage enthält keinen Text. Kopieren Sie zuerst die Fehlermeldung.</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>Choose a log</source>
      <translation>Protokoll wählen</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>Reading…</source>
      <translation>Wird gelesen…</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>What this support bundle shows</source>
      <translation>Was dieses Supportpaket zeigt</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>In %1</source>
      <translation>In %1</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>That log cannot be read</source>
      <translation>Dieses Protokoll kann nicht gelesen werden</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>In the text that you pasted</source>
      <translation>Im eingefügten Text</translation>
    </message>
    <message>
      <location filename="../ui/pages/diagnosispage.cpp" />
      <source>Check the GPU</source>
      <translation>Die GPU prüfen</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Set up</source>
      <translation>Einrichten</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Find the ROCm and PyTorch that suit your GPU, and install them.</source>
      <translation>Das passende ROCm und PyTorch für Ihre GPU finden und installieren.</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Verify my GPU</source>
      <translation>Meine GPU prüfen</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Run a calculation on the GPU, and check that the results are correct.</source>
      <translation>Auf der GPU rechnen und prüfen, ob die Ergebnisse stimmen.</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Monitor</source>
      <translation>Monitor</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Watch clocks, memory use and temperature, live.</source>
      <translation>Takt, Speicherbelegung und Temperatur live beobachten.</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Your setups</source>
      <translation>Ihre Installationen</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Switch, update, repair or remove what you have installed.</source>
      <translation>Installationen wechseln, aktualisieren, reparieren oder entfernen.</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Paste or drop any error, and learn its cause and its fix.</source>
      <translation>Eine Fehlermeldung einfügen oder hierher ziehen, um Ursache und Lösung zu erfahren.</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Save a report for a forum or a bug, with private data masked.</source>
      <translation>Einen Bericht für ein Forum oder einen Bugtracker speichern; private Daten werden geschwärzt.</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Appl&amp;ications</source>
      <translation>A&amp;nwendungen</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>&amp;Catalogue…</source>
      <translation>&amp;Katalog…</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Looking at this machine…</source>
      <translation>Dieser Rechner wird untersucht…</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Found: %1</source>
      <translation>Gefunden: %1</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>Advice as of %1</source>
      <translation>Empfehlungen vom %1</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>PyTorch on your AMD GPU</source>
      <translation>PyTorch auf Ihrer AMD-GPU</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>View &amp;progress</source>
      <translation>F&amp;ortschritt anzeigen</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>See the cause and the &amp;log</source>
      <translation>Ursache und Protoko&amp;ll ansehen</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>See the &amp;log</source>
      <translation>Protoko&amp;ll ansehen</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>&amp;Dismiss</source>
      <translation>A&amp;usblenden</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>&amp;Discard…</source>
      <translation>&amp;Verwerfen…</translation>
    </message>
    <message>
      <location filename="../ui/pages/homepage.cpp" />
      <source>&amp;Resume</source>
      <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>&amp;Next</source>
      <translation>&amp;Weiter</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Memory for the integrated G&amp;PU</source>
      <translation>Speicher für die integrierte &amp;GPU</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>&amp;Details</source>
      <translation>&amp;Details</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Set up for another &amp;machine</source>
      <translation>Für anderen &amp;Rechner einrichten</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Choose a card to continue.</source>
      <translation>Wählen Sie eine Karte, um fortzufahren.</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Nothing is changed until you have reviewed the plan.</source>
      <translation>Nichts wird geändert, bevor Sie den Plan durchgesehen haben.</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>This machine is ready</source>
      <translation>Dieser Rechner ist bereit</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>One thing needs your attention</source>
      <translation>Ein Punkt erfordert Ihre Aufmerksamkeit</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>%1 things need your attention</source>
      <translation>%1 Punkte erfordern Ihre Aufmerksamkeit</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Use this GPU</source>
      <translation>Diese GPU verwenden</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Use %1</source>
      <translation>%1 verwenden</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Graphics card</source>
      <translation>Grafikkarte</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Choose a card, or type part of its name</source>
      <translation>Karte wählen oder einen Teil des Namens eingeben</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>%1 – %2</source>
      <translation>%1 – %2</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Which card does Windows have?</source>
      <translation>Welche Karte nutzt Windows?</translation>
    </message>
    <message>
      <location filename="../ui/pages/machinepage.cpp" />
      <source>Which card does the other machine have?</source>
      <translation>Welche Karte hat der andere Rechner?</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>&amp;Test load</source>
      <translation>&amp;Testlast</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>E&amp;xport CSV…</source>
      <translation>CSV e&amp;xportieren…</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>&amp;Pause</source>
      <translation>&amp;Pausieren</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>GPU</source>
      <translation>GPU</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>Keeps the GPU busy for ten seconds, to show its clocks rise and fall.</source>
      <translation>Lastet die GPU zehn Sekunden aus, um zu zeigen, wie ihr Takt steigt und fällt.</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>Programs that use this GPU</source>
      <translation>Programme, die diese GPU verwenden</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>&amp;Done</source>
      <translation>&amp;Fertig</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>Load, power and temperature &amp;over time</source>
      <translation>&amp;Last, Leistung und Temperatur im Zeitverlauf</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>%1 at %2</source>
      <translation>%1 an %2</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>There is nothing to monitor</source>
      <translation>Es gibt nichts zu überwachen</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>The GPU is no longer detected. It will be shown again when it is back.</source>
      <translation>Die GPU wird nicht mehr erkannt. Sie wird wieder angezeigt, sobald sie zurück ist.</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>The test load is running.</source>
      <translation>Die Testlast läuft.</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>The GPU is asleep to save power. The monitor does not wake it.</source>
      <translation>Die GPU schläft, um Strom zu sparen. Der Monitor weckt sie nicht.</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>The GPU is idle. Its sensors are read less often, so that it can go to sleep.</source>
      <translation>Die GPU ist im Leerlauf. Ihre Sensoren werden seltener abgefragt, damit sie einschlafen kann.</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>None that your account can see.</source>
      <translation>Keine, die für Ihr Konto sichtbar sind.</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>&amp;End it…</source>
      <translation>&amp;Beenden…</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>Re&amp;set…</source>
      <translation>Zurück&amp;setzen…</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>End %1?</source>
      <translation>%1 beenden?</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>The process will be asked to stop, and any unsaved work in it will be lost.</source>
      <translation>Der Prozess wird zum Beenden aufgefordert. Nicht gespeicherte Arbeit geht dabei verloren.</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>&amp;End the process</source>
      <translation>&amp;Prozess beenden</translation>
    </message>
    <message>
      <location filename="../ui/pages/monitorpage.cpp" />
      <source>Export the samples</source>
      <translation>Messwerte exportieren</translation>
    </message>
    <message>
      <location filename="../ui/pages/nextalternative.cpp" />
      <source>There is another way to try</source>
      <translation>Sie können einen anderen Weg versuchen</translation>
    </message>
    <message>
      <location filename="../ui/pages/nextalternative.cpp" />
      <source>Re&amp;view it</source>
      <translation>Zur Ü&amp;bersicht</translation>
    </message>
    <message>
      <location filename="../ui/pages/ownrecipes.cpp" />
      <source>Add a &amp;folder of your own recipes…</source>
      <translation>&amp;Ordner mit eigenen Rezepten hinzufügen…</translation>
    </message>
    <message>
      <location filename="../ui/pages/ownrecipes.cpp" />
      <source>Choose a folder of recipes</source>
      <translation>Ordner mit Rezepten wählen</translation>
    </message>
    <message>
      <location filename="../ui/pages/ownrecipes.cpp" />
      <source>Recipes run commands with your permissions. Tick only those that you trust.</source>
      <translation>Rezepte führen Befehle mit Ihren Rechten aus. Wählen Sie nur solche aus, denen Sie vertrauen.</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>&amp;Jobs</source>
      <translation>&amp;Jobs</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>Overall progress</source>
      <translation>Gesamtfortschritt</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>&amp;Home</source>
      <translation>Startse&amp;ite</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>&amp;Cancel</source>
      <translation>&amp;Abbrechen</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>&amp;Verify my GPU</source>
      <translation>Meine &amp;GPU prüfen</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>&amp;Timeline</source>
      <translation>Zei&amp;tleiste</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>Using %1% of the CPU and %2 of memory</source>
      <translation>Nutzt %1 % der CPU und %2 Arbeitsspeicher</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>It took %1.</source>
      <translation>Dauer: %1.</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>Finished work is kept.</source>
      <translation>Der bisherige Fortschritt bleibt erhalten.</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>While paused, the install uses no CPU, but keeps its memory.</source>
      <translation>Während der Pause nutzt die Installation keine CPU, belegt aber weiter Arbeitsspeicher.</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>%1 so far, %2 left</source>
      <translation>Bisher %1, noch %2</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>%1 so far, estimating the rest</source>
      <translation>Bisher %1, der Rest wird geschätzt</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>Check &amp;again</source>
      <translation>Er&amp;neut prüfen</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>Try &amp;again</source>
      <translation>E&amp;rneut versuchen</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>Cancel the install?</source>
      <translation>Installation abbrechen?</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>Finished packages, downloads and compiled files are kept, so you can resume later.</source>
      <translation>Fertige Pakete, Downloads und kompilierte Dateien bleiben erhalten, sodass Sie später fortsetzen können.</translation>
    </message>
    <message>
      <location filename="../ui/pages/progresspage.cpp" />
      <source>&amp;Keep going</source>
      <translation>&amp;Weitermachen</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>&amp;Advanced: components and versions</source>
      <translation>&amp;Erweitert: Komponenten und Versionen</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>A choice under Advanced is not available.</source>
      <translation>Eine Auswahl unter „Erweitert“ ist nicht verfügbar.</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>&amp;Other releases (%1)</source>
      <translation>&amp;Andere Versionen (%1)</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>&amp;Ruled out, and why (%1)</source>
      <translation>Aus&amp;geschlossen, mit Begründung (%1)</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>What you asked for cannot be done</source>
      <translation>Ihre Vorgabe lässt sich nicht erfüllen</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>Nothing is known to work for this GPU</source>
      <translation>Für diese GPU ist keine funktionierende Lösung bekannt</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>The best fit for your GPU</source>
      <translation>Die beste Wahl für Ihre GPU</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>Recommended</source>
      <translation>Empfohlen</translation>
    </message>
    <message>
      <location filename="../ui/pages/recommendationpage.cpp" />
      <source>Details</source>
      <translation>Details</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Good to know</source>
      <translation>Gut zu wissen</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>What is replaced or removed</source>
      <translation>Was ersetzt oder entfernt wird</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Backups are kept in %1.</source>
      <translation>Sicherungen liegen in %1.</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>The present packages are kept, and you can restore your environment under “Your setups”.</source>
      <translation>Die bisherigen Pakete werden aufbewahrt. Unter „Ihre Installationen“ können Sie Ihre Umgebung wiederherstellen.</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>You will be asked for your password once, at the start.</source>
      <translation>Sie werden zu Beginn einmal nach Ihrem Passwort gefragt.</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>No password is needed. Your environment %1 is changed.</source>
      <translation>Es ist kein Passwort nötig. Ihre Umgebung %1 wird geändert.</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>No password is needed. See below what is replaced or removed.</source>
      <translation>Es ist kein Passwort nötig. Unten steht, was ersetzt oder entfernt wird.</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>No password is needed, and your system is not changed.</source>
      <translation>Es ist kein Passwort nötig, und Ihr System wird nicht verändert.</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>&amp;Location</source>
      <translation>Speicher&amp;ort</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>&amp;Change…</source>
      <translation>Ä&amp;ndern…</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>E&amp;xport as container…</source>
      <translation>Als Container e&amp;xportieren…</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>&amp;Start build</source>
      <translation>&amp;Build starten</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>&amp;Install</source>
      <translation>&amp;Installieren</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Making the plan…</source>
      <translation>Der Plan wird erstellt…</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>The install cannot be planned</source>
      <translation>Die Installation kann nicht geplant werden</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Another install is still running.</source>
      <translation>Eine andere Installation läuft noch.</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>This has to be solved first</source>
      <translation>Dies muss zuerst gelöst werden</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Ready to start</source>
      <translation>Bereit zum Start</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Only system changes will be made</source>
      <translation>Es werden nur Systemänderungen vorgenommen</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>For</source>
      <translation>Für</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Includes</source>
      <translation>Enthält</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Location</source>
      <translation>Speicherort</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Container</source>
      <translation>Container</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Skipped</source>
      <translation>Übersprungen</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>&amp;Packages and their sources</source>
      <translation>&amp;Pakete und ihre Quellen</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>&amp;Exact commands</source>
      <translation>&amp;Genaue Befehle</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Changes to your system, which can be undone later</source>
      <translation>Änderungen an Ihrem System, die sich später rückgängig machen lassen</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Its recipe names no source.</source>
      <translation>Das Rezept nennt keine Quelle.</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Download instead</source>
      <translation>Stattdessen herunterladen</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Use a local file…</source>
      <translation>Lokale Datei verwenden…</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Choose an empty folder</source>
      <translation>Leeren Ordner wählen</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Choose the source archive for %1</source>
      <translation>Quellarchiv für %1 wählen</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Archives (*.tar *.tar.* *.tgz)</source>
      <translation>Archive (*.tar *.tar.* *.tgz)</translation>
    </message>
    <message>
      <location filename="../ui/pages/reviewpage.cpp" />
      <source>Choose a folder for the Containerfile</source>
      <translation>Ordner für das Containerfile wählen</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>The install could not continue</source>
      <translation>Die Installation konnte nicht fortgesetzt werden</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>%1 failed</source>
      <translation>%1 ist fehlgeschlagen</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>More…</source>
      <translation>Mehr…</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>Reset and re&amp;build this package</source>
      <translation>Dieses Paket zurücksetzen und neu &amp;bauen</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>&amp;Skip this package and those that need it</source>
      <translation>Dieses und davon abhängige Pakete über&amp;springen</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>Open a &amp;terminal in its build folder</source>
      <translation>&amp;Terminal im Build-Ordner öffnen</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>&amp;Retry where it stopped</source>
      <translation>Ab der Abbruchstelle &amp;wiederholen</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>You or an administrator can make the changes with these commands:</source>
      <translation>Sie oder ein Administrator können die Änderungen mit diesen Befehlen vornehmen:</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>Start this step again</source>
      <translation>Diesen Schritt neu starten</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>The package index does not have ROCm %1 for your GPU</source>
      <translation>Der Paketindex enthält kein ROCm %1 für Ihre GPU</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>Your setup is unchanged. An earlier release may still be newer than yours.</source>
      <translation>Ihre Installation ist unverändert. Eine frühere Version kann trotzdem neuer sein als Ihre.</translation>
    </message>
    <message>
      <location filename="../ui/pages/runproblems.cpp" />
      <source>&amp;Try the previous release</source>
      <translation>&amp;Vorherige Version versuchen</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;Import a setup…</source>
      <translation>Installation &amp;importieren…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;New setup</source>
      <translation>&amp;Neue Installation</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>You have no setups yet.</source>
      <translation>Sie haben noch keine Installationen.</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Each setup has its own folder, so trying a new one never harms an old one.</source>
      <translation>Jede Installation hat ihren eigenen Ordner, sodass eine neue nie einer alten schadet.</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>The list of setups cannot be read</source>
      <translation>Die Liste der Installationen kann nicht gelesen werden</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>The cache uses %1</source>
      <translation>Der Cache belegt %1</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Downloads, unfinished builds, and finished packages that make a repair quick.</source>
      <translation>Downloads, unfertige Builds und fertige Pakete, die eine Reparatur beschleunigen.</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;Free it…</source>
      <translation>&amp;Leeren…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>In use</source>
      <translation>In Verwendung</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Open terminal</source>
      <translation>Terminal öffnen</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Go back to this</source>
      <translation>Zurückwechseln</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Use this</source>
      <translation>Verwenden</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;Verify</source>
      <translation>&amp;Prüfen</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;Add or remove components…</source>
      <translation>&amp;Komponenten hinzufügen oder entfernen…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;Update…</source>
      <translation>&amp;Aktualisieren…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Re&amp;pair…</source>
      <translation>&amp;Reparieren…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;New project environment…</source>
      <translation>Neue Projekt&amp;umgebung…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;Go back to an earlier point…</source>
      <translation>Zu &amp;früherem Stand zurückkehren…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;Export for another machine…</source>
      <translation>Für anderen Rechner e&amp;xportieren…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>&amp;Remove…</source>
      <translation>&amp;Entfernen…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Changes that were made to your system</source>
      <translation>An Ihrem System vorgenommene Änderungen</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Undo…</source>
      <translation>Rückgängig…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Export the setup</source>
      <translation>Installation exportieren</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Exporting…</source>
      <translation>Wird exportiert…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>The earlier file is kept as %1.</source>
      <translation>Die frühere Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Import a setup</source>
      <translation>Installation importieren</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Checking whether it fits this machine…</source>
      <translation>Es wird geprüft, ob die Installation zu diesem Rechner passt…</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>Choose your project's folder</source>
      <translation>Ordner Ihres Projekts wählen</translation>
    </message>
    <message>
      <location filename="../ui/pages/setupspage.cpp" />
      <source>The environment is ready. Use it with:
source %1</source>
      <translation>Die Umgebung ist bereit. Verwenden Sie sie mit:
source %1</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>Check</source>
      <translation>Prüfen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>Install</source>
      <translation>Installieren</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>Log</source>
      <translation>Protokoll</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>Stop</source>
      <translation>Beenden</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>&amp;Check that it uses the GPU</source>
      <translation>&amp;Prüfen, ob die GPU genutzt wird</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>&amp;Options…</source>
      <translation>&amp;Optionen…</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>Show your &amp;files</source>
      <translation>Ihre &amp;Dateien anzeigen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>Go &amp;back to the earlier version</source>
      <translation>&amp;Zurück zur früheren Version</translation>
    </message>
    <message>
      <location filename="../ui/widgets/applicationlist.cpp" />
      <source>No browser could be started. Open %1 yourself.</source>
      <translation>Es konnte kein Browser gestartet werden. Öffnen Sie %1 selbst.</translation>
    </message>
    <message>
      <location filename="../ui/widgets/apumemorycard.cpp" />
      <source>&amp;Apply…</source>
      <translation>&amp;Anwenden…</translation>
    </message>
    <message>
      <location filename="../ui/widgets/apumemorycard.cpp" />
      <source>Shared memory in GiB</source>
      <translation>Gemeinsamer Speicher in GiB</translation>
    </message>
    <message>
      <location filename="../ui/widgets/apumemorycard.cpp" />
      <source>Memory for the GPU</source>
      <translation>Speicher für die GPU</translation>
    </message>
    <message>
      <location filename="../ui/widgets/apumemorycard.cpp" />
      <source>Models can use %1: the reserved or the shared memory, whichever is larger.</source>
      <translation>Modelle können %1 nutzen: den reservierten oder den gemeinsamen Speicher, je nachdem, welcher größer ist.</translation>
    </message>
    <message>
      <location filename="../ui/widgets/apumemorycard.cpp" />
      <source>Models can use %1 now, and %2 after a restart.</source>
      <translation>Modelle können jetzt %1 nutzen, nach einem Neustart %2.</translation>
    </message>
    <message>
      <location filename="../ui/widgets/checklist.cpp" />
      <source>Running</source>
      <translation>Läuft</translation>
    </message>
    <message>
      <location filename="../ui/widgets/checklist.cpp" />
      <source>Waiting</source>
      <translation>Wartet</translation>
    </message>
    <message>
      <location filename="../ui/widgets/diagnosisview.cpp" />
      <source>Support bundle…</source>
      <translation>Supportpaket…</translation>
    </message>
    <message>
      <location filename="../ui/widgets/diagnosisview.cpp" />
      <source>Lines that show this</source>
      <translation>Zeilen, die dies zeigen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/environmentcards.cpp" />
      <source>%1 has a PyTorch for NVIDIA, which cannot use your GPU</source>
      <translation>%1 hat ein PyTorch für NVIDIA, das Ihre GPU nicht nutzen kann</translation>
    </message>
    <message>
      <location filename="../ui/widgets/environmentcards.cpp" />
      <source>%1 has a PyTorch that uses only the CPU</source>
      <translation>%1 hat ein PyTorch, das nur die CPU nutzt</translation>
    </message>
    <message>
      <location filename="../ui/widgets/environmentcards.cpp" />
      <source>Fix it</source>
      <translation>Korrigieren</translation>
    </message>
    <message>
      <location filename="../ui/widgets/findingcards.cpp" />
      <source>Look at this machine</source>
      <translation>Diesen Rechner untersuchen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/findingcards.cpp" />
      <source>Find what suits this GPU</source>
      <translation>Passendes für diese GPU finden</translation>
    </message>
    <message>
      <location filename="../ui/widgets/findingcards.cpp" />
      <source>Go to the setups</source>
      <translation>Zu den Installationen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/findingcards.cpp" />
      <source>Its last lines</source>
      <translation>Die letzten Zeilen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/loadcard.cpp" />
      <source>Asleep</source>
      <translation>Schläft</translation>
    </message>
    <message>
      <location filename="../ui/widgets/loadcard.cpp" />
      <source>Idle</source>
      <translation>Im Leerlauf</translation>
    </message>
    <message>
      <location filename="../ui/widgets/loadcard.cpp" />
      <source>%1 % load</source>
      <translation>%1 % Last</translation>
    </message>
    <message>
      <location filename="../ui/widgets/loadcard.cpp" />
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logpane.cpp" />
      <source>Find</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logpane.cpp" />
      <source>Find in the log</source>
      <translation>Im Protokoll suchen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logpane.cpp" />
      <source>Fo&amp;llow</source>
      <translation>Mit&amp;laufen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logpane.cpp" />
      <source>First &amp;error</source>
      <translation>&amp;Erster Fehler</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logpane.cpp" />
      <source>This log shows no error.</source>
      <translation>Dieses Protokoll zeigt keinen Fehler.</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logpane.cpp" />
      <source>&amp;Open</source>
      <translation>&amp;Öffnen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logpane.cpp" />
      <source>Cop&amp;y</source>
      <translation>&amp;Kopieren</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logpane.cpp" />
      <source>“%1” is not in this log.</source>
      <translation>„%1“ kommt in diesem Protokoll nicht vor.</translation>
    </message>
    <message>
      <location filename="../ui/widgets/logview.cpp" />
      <source>Nothing has been written to this log yet.</source>
      <translation>In dieses Protokoll wurde noch nichts geschrieben.</translation>
    </message>
    <message>
      <location filename="../ui/widgets/machinefixcards.cpp" />
      <source>Comment out %1…</source>
      <translation>%1 auskommentieren…</translation>
    </message>
    <message>
      <location filename="../ui/widgets/machinefixcards.cpp" />
      <source>%1…</source>
      <translation>%1…</translation>
    </message>
    <message>
      <location filename="../ui/widgets/memorypicture.cpp" />
      <source>Only for the GPU, even when idle. Set in the firmware (BIOS); best kept small.</source>
      <translation>Gehört allein der GPU, auch im Leerlauf. Wird in der Firmware (BIOS) eingestellt und bleibt am besten klein.</translation>
    </message>
    <message>
      <location filename="../ui/widgets/memorypicture.cpp" />
      <source>The GPU can borrow up to this much. What it does not use is free for programs.</source>
      <translation>So viel kann sich die GPU höchstens leihen. Was sie nicht nutzt, steht Programmen zur Verfügung.</translation>
    </message>
    <message>
      <location filename="../ui/widgets/memorypicture.cpp" />
      <source>Always left to the desktop and your programs.</source>
      <translation>Bleibt immer dem Desktop und Ihren Programmen.</translation>
    </message>
    <message>
      <location filename="../ui/widgets/memorypicture.cpp" />
      <source>Reserved: %1</source>
      <translation>Reserviert: %1</translation>
    </message>
    <message>
      <location filename="../ui/widgets/memorypicture.cpp" />
      <source>Shared: %1</source>
      <translation>Gemeinsam: %1</translation>
    </message>
    <message>
      <location filename="../ui/widgets/memorypicture.cpp" />
      <source>System only: %1</source>
      <translation>Nur System: %1</translation>
    </message>
    <message>
      <location filename="../ui/widgets/packagelist.cpp" />
      <source>%1, %2, %3 percent</source>
      <translation>%1, %2, %3 Prozent</translation>
    </message>
    <message>
      <location filename="../ui/widgets/packagelist.cpp" />
      <source>Packages</source>
      <translation>Pakete</translation>
    </message>
    <message>
      <location filename="../ui/widgets/parts.cpp" />
      <source>Copy</source>
      <translation>Kopieren</translation>
    </message>
    <message>
      <location filename="../ui/widgets/parts.cpp" />
      <source>Copied</source>
      <translation>Kopiert</translation>
    </message>
    <message>
      <location filename="../ui/widgets/plotarea.cpp" />
      <source>%1, %2 s ago</source>
      <translation>%1, vor %2 s</translation>
    </message>
    <message>
      <location filename="../ui/widgets/plotarea.cpp" />
      <source>%1 min ago</source>
      <translation>vor %1 min</translation>
    </message>
    <message>
      <location filename="../ui/widgets/plotarea.cpp" />
      <source>now</source>
      <translation>jetzt</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>&amp;Appearance</source>
      <translation>&amp;Erscheinungsbild</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>Follow the &amp;desktop</source>
      <translation>&amp;Wie der Desktop</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>&amp;Light</source>
      <translation>&amp;Hell</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>Dar&amp;k</source>
      <translation>&amp;Dunkel</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>New re&amp;leases</source>
      <translation>Neue Vers&amp;ionen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>Check &amp;automatically on this page</source>
      <translation>Auf dieser Seite &amp;automatisch abfragen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>&amp;Never check</source>
      <translation>&amp;Nie abfragen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>%1 (model-translated)</source>
      <translation>%1 (KI-übersetzt)</translation>
    </message>
    <message>
      <location filename="../ui/widgets/settingsmenus.cpp" />
      <source>&amp;Language</source>
      <translation>&amp;Sprache</translation>
    </message>
    <message>
      <location filename="../ui/widgets/sidebar.cpp" />
      <source>ROCm Setup
Assistant</source>
      <translation>ROCm Setup
Assistant</translation>
    </message>
    <message>
      <location filename="../ui/widgets/sidebar.cpp" />
      <source>Home</source>
      <translation>Startseite</translation>
    </message>
    <message>
      <location filename="../ui/widgets/sidebar.cpp" />
      <source>Your machine</source>
      <translation>Ihr Rechner</translation>
    </message>
    <message>
      <location filename="../ui/widgets/sidebar.cpp" />
      <source>Recommendation</source>
      <translation>Empfehlung</translation>
    </message>
    <message>
      <location filename="../ui/widgets/sidebar.cpp" />
      <source>Review</source>
      <translation>Übersicht</translation>
    </message>
    <message>
      <location filename="../ui/widgets/sidebar.cpp" />
      <source>Checks</source>
      <translation>Prüfungen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/statuscard.cpp" />
      <source>Check it &amp;now</source>
      <translation>&amp;Jetzt prüfen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/statuscard.cpp" />
      <source>Resume</source>
      <translation>Fortsetzen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/statuscard.cpp" />
      <source>Repair</source>
      <translation>Reparieren</translation>
    </message>
    <message>
      <location filename="../ui/widgets/statuscard.cpp" />
      <source>Make a setup for this GPU</source>
      <translation>Installation für diese GPU einrichten</translation>
    </message>
    <message>
      <location filename="../ui/widgets/storyview.cpp" />
      <source>In the user's words</source>
      <translation>Beschreibung des Benutzers</translation>
    </message>
    <message>
      <location filename="../ui/widgets/storyview.cpp" />
      <source>The machine</source>
      <translation>Der Rechner</translation>
    </message>
    <message>
      <location filename="../ui/widgets/storyview.cpp" />
      <source>The bundle holds no results of checks.</source>
      <translation>Das Supportpaket enthält keine Prüfergebnisse.</translation>
    </message>
    <message>
      <location filename="../ui/widgets/storyview.cpp" />
      <source>Each check</source>
      <translation>Einzelne Prüfungen</translation>
    </message>
    <message>
      <location filename="../ui/widgets/storyview.cpp" />
      <source>Checks, the newest first</source>
      <translation>Prüfungen, die neueste zuerst</translation>
    </message>
    <message>
      <location filename="../ui/wizardstate.cpp" />
      <source>Checking %1 for new releases…</source>
      <translation>Auf %1 wird nach neuen Versionen gesucht…</translation>
    </message>
    <message>
      <location filename="../ui/wizardstate.cpp" />
      <source>Could not look for new releases: %1</source>
      <translation>Die Suche nach neuen Versionen ist fehlgeschlagen: %1</translation>
    </message>
    <message>
      <location filename="../app/cli/appoptions.cpp" />
      <source>The folder for its outputs and plug-ins; or “default”.</source>
      <translation>Der Ordner für Ergebnisse und Plug-ins; oder „default“.</translation>
    </message>
    <message>
      <location filename="../app/cli/appoptions.cpp" />
      <source>The folder for its models; or “default”.</source>
      <translation>Der Ordner für Modelle; oder „default“.</translation>
    </message>
    <message>
      <location filename="../app/cli/appoptions.cpp" />
      <source>A model's file or name; or “default”.</source>
      <translation>Datei oder Name eines Modells; oder „default“.</translation>
    </message>
    <message>
      <location filename="../app/cli/appoptions.cpp" />
      <source>Compute with rocm, vulkan or cpu; or “default”.</source>
      <translation>Mit rocm, vulkan oder cpu rechnen; oder „default“.</translation>
    </message>
    <message>
      <location filename="../app/cli/appoptions.cpp" />
      <source>Extra arguments for the application, in one pair of quotes; or “default”.</source>
      <translation>Weitere Argumente für die Anwendung, in einem Paar Anführungszeichen; oder „default“.</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>Nothing can be installed on a recorded machine. Add --dry-run to see the plan.</source>
      <translation>Auf einem aufgezeichneten Rechner lässt sich nichts installieren. Mit --dry-run sehen Sie den Plan.</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>%1 is not installed.</source>
      <translation>%1 ist nicht installiert.</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>“%1” does not take “%2”.</source>
      <translation>„%1“ akzeptiert „%2“ nicht.</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>With log: keep printing what is added.</source>
      <translation>Mit log: Neues fortlaufend ausgeben.</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>The setup that holds the application, or is to hold it.</source>
      <translation>Die Installation, die die Anwendung enthält oder enthalten soll.</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>%1 Only with check.</source>
      <translation>%1 Nur mit check.</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>“%1” needs a file.</source>
      <translation>„%1“ erwartet eine Datei.</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>“%1” needs an application.</source>
      <translation>„%1“ erwartet eine Anwendung.</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>Install and run Ollama yourself. The assistant only checks it.</source>
      <translation>Ollama installieren und starten Sie selbst. Der Assistent prüft es nur.</translation>
    </message>
    <message>
      <location filename="../app/cli/apps.cpp" />
      <source>Install, start and check applications such as ComfyUI, llama.cpp and Whisper.</source>
      <translation>Anwendungen wie ComfyUI, llama.cpp und Whisper installieren, starten und prüfen.</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>Your files: %1</source>
      <translation>Ihre Dateien: %1</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>Note</source>
      <translation>Hinweis</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>%1 is not a server. Run it on a file: %2</source>
      <translation>%1 ist kein Server. Führen Sie es mit einer Datei aus: %2</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>No browser could be started. Open its address yourself.</source>
      <translation>Es konnte kein Browser gestartet werden. Öffnen Sie die Adresse selbst.</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>%1 has not been started yet.</source>
      <translation>%1 wurde noch nicht gestartet.</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>Restart the application to use this version.</source>
      <translation>Starten Sie die Anwendung neu, um diese Version zu verwenden.</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>Name a command, as in: rocm-assistant apps exec comfyui -- pip list</source>
      <translation>Nennen Sie einen Befehl, etwa: rocm-assistant apps exec comfyui -- pip list</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>%1 cannot transcribe files.</source>
      <translation>%1 kann keine Dateien transkribieren.</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>Download the model “%1” (about %2)?</source>
      <translation>Das Modell „%1“ (etwa %2) herunterladen?</translation>
    </message>
    <message>
      <location filename="../app/cli/appverbs.cpp" />
      <source>Use %1 from now on?</source>
      <translation>Ab jetzt %1 verwenden?</translation>
    </message>
    <message>
      <location filename="../app/cli/archives.cpp" />
      <source>%1 has no history: only builds from source have one.</source>
      <translation>%1 hat keinen Verlauf: Den gibt es nur bei Builds aus dem Quellcode.</translation>
    </message>
    <message>
      <location filename="../app/cli/archives.cpp" />
      <source>“setups rollback --to NUMBER” returns to a point, with no compiling.</source>
      <translation>„setups rollback --to NUMBER“ kehrt ohne Kompilieren zu einem Stand zurück.</translation>
    </message>
    <message>
      <location filename="../app/cli/archives.cpp" />
      <source>Saved %1 (%2).</source>
      <translation>%1 gespeichert (%2).</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>The bundle has no file “%1”. %2</source>
      <translation>Das Supportpaket enthält keine Datei „%1“. %2</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Say where to save the bundle, as in “--output report.zip”.</source>
      <translation>Geben Sie einen Speicherort für das Supportpaket an, etwa „--output report.zip“.</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>To attach “%1”, put --attach before it.</source>
      <translation>Um „%1“ anzuhängen, stellen Sie --attach voran.</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Saved as %1 (%2). Nothing was uploaded; look through it before you post it.</source>
      <translation>Gespeichert als %1 (%2). Nichts wurde hochgeladen; sehen Sie es vor dem Veröffentlichen durch.</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Save it as this .zip or .tar.gz.</source>
      <translation>Als diese .zip- oder .tar.gz-Datei speichern.</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Describe what happened in your own words.</source>
      <translation>In eigenen Worten schildern, was passiert ist.</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Add these logs or other text files, masked too.</source>
      <translation>Diese Protokolle oder Textdateien hinzufügen, ebenfalls geschwärzt.</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Leave this file of the bundle out. Can be repeated.</source>
      <translation>Diese Datei des Supportpakets weglassen. Mehrfach möglich.</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Print every file as it would be saved.</source>
      <translation>Jede Datei so ausgeben, wie sie gespeichert würde.</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Print only the summary, as Markdown for a bug report.</source>
      <translation>Nur die Zusammenfassung ausgeben, als Markdown für einen Fehlerbericht.</translation>
    </message>
    <message>
      <location filename="../app/cli/bundle.cpp" />
      <source>Gather facts and logs for a bug report, with private data masked.</source>
      <translation>Daten und Protokolle für einen Fehlerbericht sammeln; private Daten werden geschwärzt.</translation>
    </message>
    <message>
      <location filename="../app/cli/catalogue.cpp" />
      <source>The built-in catalogue of %1 is in use.</source>
      <translation>Der eingebaute Katalog vom %1 wird verwendet.</translation>
    </message>
    <message>
      <location filename="../app/cli/catalogue.cpp" />
      <source>A loaded catalogue of %1 is in use.</source>
      <translation>Ein geladener Katalog vom %1 wird verwendet.</translation>
    </message>
    <message>
      <location filename="../app/cli/catalogue.cpp" />
      <source>The catalogue of %1 changes these commands and addresses:</source>
      <translation>Der Katalog vom %1 ändert diese Befehle und Adressen:</translation>
    </message>
    <message>
      <location filename="../app/cli/catalogue.cpp" />
      <source>Use this catalogue?</source>
      <translation>Diesen Katalog verwenden?</translation>
    </message>
    <message>
      <location filename="../app/cli/catalogue.cpp" />
      <source>Wrote the catalogue to %1.</source>
      <translation>Katalog nach %1 geschrieben.</translation>
    </message>
    <message>
      <location filename="../app/cli/catalogue.cpp" />
      <source>Use: catalogue [show | load FILE-OR-URL | export FILE | reset]</source>
      <translation>Aufruf: catalogue [show | load FILE-OR-URL | export FILE | reset]</translation>
    </message>
    <message>
      <location filename="../app/cli/catalogue.cpp" />
      <source>Show or replace what the assistant knows about GPUs and stacks.</source>
      <translation>Anzeigen oder ersetzen, was der Assistent über GPUs und Stacks weiß.</translation>
    </message>
    <message>
      <location filename="../app/cli/checkoptions.cpp" />
      <source>Use the ROCm or Python environment in DIR, not the current setup.</source>
      <translation>Das ROCm oder die Python-Umgebung in DIR statt der aktuellen Installation verwenden.</translation>
    </message>
    <message>
      <location filename="../app/cli/checkoptions.cpp" />
      <source>Time limit for each program that is run.</source>
      <translation>Zeitlimit für jedes gestartete Programm.</translation>
    </message>
    <message>
      <location filename="../app/cli/checkoptions.cpp" />
      <source>Let OpenCL, PyTorch and the other frameworks use whatever device they have, even the CPU. That proves nothing about an AMD GPU.</source>
      <translation>OpenCL, PyTorch und die anderen Frameworks jedes Gerät nutzen lassen, auch die CPU. Das beweist nichts über eine AMD-GPU.</translation>
    </message>
    <message>
      <location filename="../app/cli/checkoptions.cpp" />
      <source>It was stopped.</source>
      <translation>Der Vorgang wurde gestoppt.</translation>
    </message>
    <message>
      <location filename="../app/cli/command.cpp" />
      <source>There is no command “%1”. %2</source>
      <translation>Es gibt keinen Befehl „%1“. %2</translation>
    </message>
    <message>
      <location filename="../app/cli/command.cpp" />
      <source>Print JSON, and nothing else, on standard output.</source>
      <translation>Auf der Standardausgabe nur JSON ausgeben.</translation>
    </message>
    <message>
      <location filename="../app/cli/command.cpp" />
      <source>Show this help.</source>
      <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
      <location filename="../app/cli/console.cpp" />
      <source>To ask for help, create a support bundle with “rocm-assistant bundle --output FILE.zip”.</source>
      <translation>Wenn Sie Hilfe brauchen, erstellen Sie ein Supportpaket mit „rocm-assistant bundle --output FILE.zip“.</translation>
    </message>
    <message>
      <location filename="../app/cli/console.cpp" />
      <source>Cannot write to standard output: %1.</source>
      <translation>Auf die Standardausgabe kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
      <location filename="../app/cli/console.cpp" />
      <source>There is no terminal to ask for confirmation. Add --yes to confirm.</source>
      <translation>Es gibt kein Terminal für eine Rückfrage. Bestätigen Sie mit --yes.</translation>
    </message>
    <message>
      <location filename="../app/cli/container.cpp" />
      <source>Name the folder for the Containerfile with --output.</source>
      <translation>Geben Sie den Ordner für das Containerfile mit --output an.</translation>
    </message>
    <message>
      <location filename="../app/cli/container.cpp" />
      <source>Wrote %1/Containerfile for %2.</source>
      <translation>%1/Containerfile für %2 geschrieben.</translation>
    </message>
    <message>
      <location filename="../app/cli/container.cpp" />
      <source>Write an install as a Containerfile, and show how to run it.</source>
      <translation>Eine Installation als Containerfile schreiben und zeigen, wie man es ausführt.</translation>
    </message>
    <message>
      <location filename="../app/cli/container.cpp" />
      <source>The folder to write to.</source>
      <translation>Der Ordner, in den geschrieben wird.</translation>
    </message>
    <message>
      <location filename="../app/cli/detect.cpp" />
      <source>This is a recording, not the machine that you are using.</source>
      <translation>Dies ist eine Aufzeichnung, nicht der Rechner, den Sie benutzen.</translation>
    </message>
    <message>
      <location filename="../app/cli/detect.cpp" />
      <source>Describe this machine and any problems found.</source>
      <translation>Diesen Rechner und seine Probleme beschreiben.</translation>
    </message>
    <message>
      <location filename="../app/cli/diagnose.cpp" />
      <source>The bundle has no description.</source>
      <translation>Das Supportpaket enthält keine Beschreibung.</translation>
    </message>
    <message>
      <location filename="../app/cli/diagnose.cpp" />
      <source>Findings</source>
      <translation>Befunde</translation>
    </message>
    <message>
      <location filename="../app/cli/diagnose.cpp" />
      <source>The bundle shows no fault.</source>
      <translation>Das Supportpaket zeigt keinen Fehler.</translation>
    </message>
    <message>
      <location filename="../app/cli/diagnose.cpp" />
      <source>Name one log file, or “-” for standard input.</source>
      <translation>Geben Sie eine Protokolldatei an, oder „-“ für die Standardeingabe.</translation>
    </message>
    <message>
      <location filename="../app/cli/diagnose.cpp" />
      <source>--machine needs this, other or guess, not “%1”.</source>
      <translation>--machine erwartet this, other oder guess, nicht „%1“.</translation>
    </message>
    <message>
      <location filename="../app/cli/diagnose.cpp" />
      <source>Which machine the log is from: “this” or “other”. The default is this one, unless the log shows otherwise.</source>
      <translation>Herkunft des Protokolls: dieser Rechner („this“) oder ein anderer („other“). Vorgabe ist dieser, sofern das Protokoll nichts anderes zeigt.</translation>
    </message>
    <message>
      <location filename="../app/cli/diagnose.cpp" />
      <source>Explain a log, or a support bundle; “-” is standard input.</source>
      <translation>Ein Protokoll oder ein Supportpaket erklären; „-“ ist die Standardeingabe.</translation>
    </message>
    <message>
      <location filename="../app/cli/exec.cpp" />
      <source>That failed. “rocm-assistant run” shows why.</source>
      <translation>Das ist fehlgeschlagen. „rocm-assistant run“ zeigt den Grund.</translation>
    </message>
    <message>
      <location filename="../app/cli/exec.cpp" />
      <source>Name a command, as in: rocm-assistant exec -- python train.py</source>
      <translation>Geben Sie einen Befehl an, etwa: rocm-assistant exec -- python train.py</translation>
    </message>
    <message>
      <location filename="../app/cli/exec.cpp" />
      <source>The setup in %1 is unfinished or missing. Repair it first.</source>
      <translation>Die Installation in %1 ist unvollständig oder fehlt. Reparieren Sie sie zuerst.</translation>
    </message>
    <message>
      <location filename="../app/cli/exec.cpp" />
      <source>Run a command with a setup active.</source>
      <translation>Einen Befehl mit aktivierter Installation ausführen.</translation>
    </message>
    <message>
      <location filename="../app/cli/exec.cpp" />
      <source>Use the setup in DIR, not the current one.</source>
      <translation>Die Installation in DIR statt der aktuellen verwenden.</translation>
    </message>
    <message>
      <location filename="../app/cli/inspect.cpp" />
      <source>Name a library, a program or a folder to inspect.</source>
      <translation>Geben Sie eine Bibliothek, ein Programm oder einen Ordner zum Untersuchen an.</translation>
    </message>
    <message>
      <location filename="../app/cli/inspect.cpp" />
      <source>None of those files contains GPU code.</source>
      <translation>Keine dieser Dateien enthält GPU-Code.</translation>
    </message>
    <message>
      <location filename="../app/cli/inspect.cpp" />
      <source>List the GPUs that libraries or programs have code for.</source>
      <translation>Die GPUs auflisten, für die Bibliotheken oder Programme Code enthalten.</translation>
    </message>
    <message>
      <location filename="../app/cli/install.cpp" />
      <source>Install or build ROCm and PyTorch. Run it again to resume or repair.</source>
      <translation>ROCm und PyTorch installieren oder bauen. Ein erneuter Aufruf setzt fort oder repariert.</translation>
    </message>
    <message>
      <location filename="../app/cli/main.cpp" />
      <source>Usage: rocm-assistant [COMMAND] [OPTION...]</source>
      <translation>Aufruf: rocm-assistant [BEFEHL] [OPTION...]</translation>
    </message>
    <message>
      <location filename="../app/cli/main.cpp" />
      <source>Sets up ROCm and PyTorch for an AMD GPU. Without a command, opens the window.</source>
      <translation>Richtet ROCm und PyTorch für eine AMD-GPU ein. Ohne Befehl öffnet sich das Fenster.</translation>
    </message>
    <message>
      <location filename="../app/cli/main.cpp" />
      <source>“rocm-assistant COMMAND --help” lists a command's options. The window takes the same options as install.</source>
      <translation>„rocm-assistant BEFEHL --help“ listet die Optionen eines Befehls auf. Für das Fenster gelten die von install.</translation>
    </message>
    <message>
      <location filename="../app/cli/main.cpp" />
      <source>%1 could not be started: %2.</source>
      <translation>%1 konnte nicht gestartet werden: %2.</translation>
    </message>
    <message>
      <location filename="../app/cli/main.cpp" />
      <source>Usage: rocm-assistant %1 [OPTION...] %2</source>
      <translation>Aufruf: rocm-assistant %1 [OPTION...] %2</translation>
    </message>
    <message>
      <location filename="../app/cli/main.cpp" />
      <source>%1 does not take “%2”. Put a list with spaces in quotes.</source>
      <translation>%1 akzeptiert „%2“ nicht. Setzen Sie eine Liste mit Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
      <location filename="../app/cli/monitor.cpp" />
      <source>This machine has no AMD GPU.</source>
      <translation>Dieser Rechner hat keine AMD-GPU.</translation>
    </message>
    <message>
      <location filename="../app/cli/monitor.cpp" />
      <source>Choose one of --json and --csv.</source>
      <translation>Wählen Sie entweder --json oder --csv.</translation>
    </message>
    <message>
      <location filename="../app/cli/monitor.cpp" />
      <source>A test load cannot run on a recorded machine.</source>
      <translation>Auf einem aufgezeichneten Rechner ist keine Testlast möglich.</translation>
    </message>
    <message>
      <location filename="../app/cli/monitor.cpp" />
      <source>Stop after N samples.</source>
      <translation>Nach N Messungen beenden.</translation>
    </message>
    <message>
      <location filename="../app/cli/monitor.cpp" />
      <source>Read the sensors this often, even if that keeps an idle GPU awake.</source>
      <translation>Die Sensoren in diesem Abstand lesen, auch wenn das eine GPU im Leerlauf wach hält.</translation>
    </message>
    <message>
      <location filename="../app/cli/monitor.cpp" />
      <source>Keep the GPU busy for ten seconds, show its clocks rise and fall, and stop.</source>
      <translation>Die GPU zehn Sekunden auslasten, zeigen, wie ihr Takt steigt und fällt, und beenden.</translation>
    </message>
    <message>
      <location filename="../app/cli/monitor.cpp" />
      <source>Print the samples as CSV.</source>
      <translation>Die Messwerte als CSV ausgeben.</translation>
    </message>
    <message>
      <location filename="../app/cli/monitor.cpp" />
      <source>Show the clocks, memory use and load of each GPU.</source>
      <translation>Takt, Speicherbelegung und Last jeder GPU anzeigen.</translation>
    </message>
    <message>
      <location filename="../app/cli/progressbars.cpp" />
      <source>%1 left</source>
      <translation>noch %1</translation>
    </message>
    <message>
      <location filename="../app/cli/progressbars.cpp" />
      <source>Total</source>
      <translation>Gesamt</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>Recommended: %1 (%2)</source>
      <translation>Empfohlen: %1 (%2)</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>Evidence</source>
      <translation>Beleg</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>There is nothing to recommend.</source>
      <translation>Es gibt nichts zu empfehlen.</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>Alternatives, for --stack</source>
      <translation>Alternativen für --stack</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>%1, through an override. %2.</source>
      <translation>%1, über einen Override. %2.</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>%1. %2.</source>
      <translation>%1. %2.</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>Ruled out</source>
      <translation>Ausgeschlossen</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>From the catalogue of %1.</source>
      <translation>Aus dem Katalog vom %1.</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>First ask the package indexes which releases they have.</source>
      <translation>Zuerst die Paketindizes nach ihren Versionen fragen.</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>Use this mirror instead of each stack's own package index.</source>
      <translation>Diesen Spiegelserver anstelle des Paketindex jedes Stacks verwenden.</translation>
    </message>
    <message>
      <location filename="../app/cli/recommend.cpp" />
      <source>Recommend the ROCm and PyTorch that suit this machine, and explain why.</source>
      <translation>Das zu diesem Rechner passende ROCm und PyTorch empfehlen, mit Begründung.</translation>
    </message>
    <message>
      <location filename="../app/cli/replaceprocess.cpp" />
      <source>The container does not see %1, so this starts in %2.</source>
      <translation>Der Container sieht %1 nicht, daher erfolgt der Start in %2.</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>Stack</source>
      <translation>Stack</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>GPU targets</source>
      <translation>GPU-Ziele</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>Environment</source>
      <translation>Umgebung</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>Change</source>
      <translation>Änderung</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>Backups</source>
      <translation>Sicherungen</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>As root</source>
      <translation>Als root</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>Print the plan with its exact commands, and change nothing.</source>
      <translation>Den Plan mit seinen genauen Befehlen ausgeben und nichts ändern.</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>%1 %2</source>
      <translation>%1 %2</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>Start?</source>
      <translation>Starten?</translation>
    </message>
    <message>
      <location filename="../app/cli/review.cpp" />
      <source>If the problem persists, the next thing to try is %1:</source>
      <translation>Falls das Problem bleibt, versuchen Sie als Nächstes %1:</translation>
    </message>
    <message>
      <location filename="../app/cli/run.cpp" />
      <source>%1 has not failed, and the install is still running. Cancel it first.</source>
      <translation>%1 ist nicht fehlgeschlagen, und die Installation läuft noch. Brechen Sie sie zuerst ab.</translation>
    </message>
    <message>
      <location filename="../app/cli/run.cpp" />
      <source>The worker process is not responding.</source>
      <translation>Der Arbeitsprozess antwortet nicht.</translation>
    </message>
    <message>
      <location filename="../app/cli/run.cpp" />
      <source>This is the build folder of %1. Its commands are in %2.</source>
      <translation>Dies ist der Build-Ordner von %1. Die Befehle stehen in %2.</translation>
    </message>
    <message>
      <location filename="../app/cli/run.cpp" />
      <source>“%1” needs a package.</source>
      <translation>„%1“ erwartet ein Paket.</translation>
    </message>
    <message>
      <location filename="../app/cli/run.cpp" />
      <source>“jobs” needs a whole number from 1 to %1.</source>
      <translation>„jobs“ erwartet eine ganze Zahl von 1 bis %1.</translation>
    </message>
    <message>
      <location filename="../app/cli/run.cpp" />
      <source>No install is running.</source>
      <translation>Es läuft keine Installation.</translation>
    </message>
    <message>
      <location filename="../app/cli/run.cpp" />
      <source>Watch or control a running install, or resume one that stopped.</source>
      <translation>Eine laufende Installation beobachten oder steuern, oder eine gestoppte fortsetzen.</translation>
    </message>
    <message>
      <location filename="../app/cli/run.cpp" />
      <source>Use the install in DIR, not the running or latest one.</source>
      <translation>Die Installation in DIR verwenden, nicht die laufende oder letzte.</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>The whole log: %1</source>
      <translation>Das ganze Protokoll: %1</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Why %1 failed:</source>
      <translation>Warum %1 fehlgeschlagen ist:</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Install it</source>
      <translation>Installieren</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Export it</source>
      <translation>Exportieren</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Finished work is kept. Run the same command again to continue.</source>
      <translation>Der bisherige Fortschritt bleibt erhalten. Führen Sie zum Fortsetzen denselben Befehl erneut aus.</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Use it</source>
      <translation>Verwenden</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Check it</source>
      <translation>Prüfen</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Jobs</source>
      <translation>Jobs</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <location filename="../app/cli/runview.cpp" />
      <source>Left</source>
      <translation>Restzeit</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>%1 (current)</source>
      <translation>%1 (aktuell)</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>There are no setups.</source>
      <translation>Es gibt keine Installationen.</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>The cache uses %1; “setups clean” frees what no setup needs.</source>
      <translation>Der Cache belegt %1; „setups clean“ gibt frei, was keine Installation benötigt.</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>What you added or changed there is deleted too:</source>
      <translation>Was Sie dort hinzugefügt oder geändert haben, wird ebenfalls gelöscht:</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>What you added or changed there is kept, unless you pass --with-additions:</source>
      <translation>Was Sie dort hinzugefügt oder geändert haben, bleibt erhalten, außer mit --with-additions:</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>Mounts, kept</source>
      <translation>Eingehängt, bleibt</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>Yours, kept</source>
      <translation>Eigenes, bleibt</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>Remove it?</source>
      <translation>Entfernen?</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>Your setups need these, so they are kept, unless you pass --all:</source>
      <translation>Ihre Installationen benötigen dies, daher bleibt es erhalten, außer mit --all:</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>Delete them?</source>
      <translation>Löschen?</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>“%1” needs a folder.</source>
      <translation>„%1“ erwartet einen Ordner.</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>“%1” needs a component or a recipe.</source>
      <translation>„%1“ erwartet eine Komponente oder ein Rezept.</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>With remove: also delete what you added to the setup or changed in it.</source>
      <translation>Mit remove: auch löschen, was Sie der Installation hinzugefügt oder darin geändert haben.</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>With clean: also delete the archives and unfinished builds of your setups.</source>
      <translation>Mit clean: auch die Archive und unfertigen Builds Ihrer Installationen löschen.</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>With fix: do not run the checks afterwards.</source>
      <translation>Mit fix: danach keine Prüfungen ausführen.</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>With add, update or fix: take wheels from this mirror.</source>
      <translation>Mit add, update oder fix: Wheels von diesem Spiegelserver beziehen.</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>With add: use the *.toml recipes in DIR too. Can be repeated.</source>
      <translation>Mit add: auch die *.toml-Rezepte in DIR verwenden. Mehrfach möglich.</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>With rollback: return to this point of the setup's history.</source>
      <translation>Mit rollback: zu diesem Stand im Verlauf der Installation zurückkehren.</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>With update or import: the new folder. A build works only where it was made.</source>
      <translation>Mit update oder import: der neue Ordner. Ein Build funktioniert nur dort, wo er erstellt wurde.</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>With import: refuse a build that lacks one of these GPU targets.</source>
      <translation>Mit import: einen Build ablehnen, dem eines dieser GPU-Ziele fehlt.</translation>
    </message>
    <message>
      <location filename="../app/cli/setups.cpp" />
      <source>List, switch, roll back, change, update, repair, export or remove setups.</source>
      <translation>Installationen auflisten, wechseln, zurücksetzen, ändern, aktualisieren, reparieren, exportieren oder entfernen.</translation>
    </message>
    <message>
      <location filename="../app/cli/speed.cpp" />
      <source>Measuring, which takes about a minute…</source>
      <translation>Die Messung läuft und dauert etwa eine Minute…</translation>
    </message>
    <message>
      <location filename="../app/cli/speed.cpp" />
      <source>Measure the GPU's speed, and compare it with the last time.</source>
      <translation>Die Geschwindigkeit der GPU messen und mit dem letzten Mal vergleichen.</translation>
    </message>
    <message>
      <location filename="../app/cli/speed.cpp" />
      <source>Leave out PyTorch.</source>
      <translation>PyTorch auslassen.</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>%1 (undone)</source>
      <translation>%1 (rückgängig gemacht)</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>The assistant has made no change to this system.</source>
      <translation>Der Assistent hat an diesem System nichts geändert.</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>Use --variable in a separate command: unlike the other fixes, it does not need root.</source>
      <translation>Geben Sie --variable in einem eigenen Befehl an: Anders als die übrigen Korrekturen benötigt es keine Root-Rechte.</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>There is nothing that a system change could fix.</source>
      <translation>Es gibt nichts, was eine Systemänderung beheben könnte.</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>There is nothing to fix automatically. You can choose to apply these fixes:</source>
      <translation>Es gibt nichts automatisch zu beheben. Diese Korrekturen können Sie auf Wunsch anwenden:</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>--%1 needs a value.</source>
      <translation>--%1 erwartet einen Wert.</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>Backup</source>
      <translation>Sicherung</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>To undo it</source>
      <translation>Zum Rückgängigmachen</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>This takes effect at your next login. You can then confirm it with “rocm-assistant system list”.</source>
      <translation>Das gilt ab Ihrer nächsten Anmeldung. „rocm-assistant system list“ bestätigt es dann.</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>Start the graphics driver with cwsr_enable=0 or runpm=0. Can be repeated.</source>
      <translation>Den Grafiktreiber mit cwsr_enable=0 oder runpm=0 starten. Mehrfach möglich.</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>Comment out the lines of your start-up files that set this variable.</source>
      <translation>Die Zeilen Ihrer Startdateien auskommentieren, die diese Variable setzen.</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>Use: system [list | fix | undo NUMBER]</source>
      <translation>Aufruf: system [list | fix | undo NUMBER]</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>--%1 belongs to “system fix”.</source>
      <translation>--%1 gehört zu „system fix“.</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>A recorded machine cannot be changed. Add --dry-run to see the plan.</source>
      <translation>Ein aufgezeichneter Rechner kann nicht geändert werden. Mit --dry-run sehen Sie den Plan.</translation>
    </message>
    <message>
      <location filename="../app/cli/system.cpp" />
      <source>List or undo changes to this machine, or fix GPU access, an APU's memory, the driver's options, stale variables and forced clocks.</source>
      <translation>Änderungen an diesem Rechner auflisten oder rückgängig machen, oder GPU-Zugriff, APU-Speicher, Treiberoptionen, veraltete Variablen und erzwungenen Takt korrigieren.</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>--only needs the name of at least one check.</source>
      <translation>--only benötigt den Namen mindestens einer Prüfung.</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>Choose either --only or --quick.</source>
      <translation>Wählen Sie entweder --only oder --quick.</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>To give it a PyTorch for your GPU, run: %1</source>
      <translation>Um dort ein PyTorch für Ihre GPU zu installieren, führen Sie aus: %1</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>To try the known workarounds, run: %1</source>
      <translation>Die bekannten Workarounds testen Sie mit: %1</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>It has not been checked yet.</source>
      <translation>Es gab noch keine Prüfung.</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>Run only these checks (%1) or stages (%2).</source>
      <translation>Nur diese Prüfungen (%1) oder Stufen (%2) ausführen.</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>Run only the quick checks, which take a moment.</source>
      <translation>Nur die schnellen Prüfungen ausführen, die einen Augenblick dauern.</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>List the earlier results instead.</source>
      <translation>Stattdessen die früheren Ergebnisse auflisten.</translation>
    </message>
    <message>
      <location filename="../app/cli/verify.cpp" />
      <source>Check that the GPU works and gives correct results.</source>
      <translation>Prüfen, ob die GPU funktioniert und richtige Ergebnisse liefert.</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>Trying: %1</source>
      <translation>Versuch: %1</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>Some trials may freeze the desktop until you restart, so save your work first. Try those too?</source>
      <translation>Manche Versuche können den Desktop bis zum Neustart einfrieren; speichern Sie daher zuerst Ihre Arbeit. Auch diese ausführen?</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>--allow-hang includes them. Save your work first.</source>
      <translation>--allow-hang schließt sie ein. Speichern Sie zuerst Ihre Arbeit.</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>Save it to the setup?</source>
      <translation>In der Installation speichern?</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>The workaround is saved, and takes effect the next time the setup is activated.</source>
      <translation>Der Workaround ist gespeichert und gilt ab der nächsten Aktivierung der Installation.</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>Nothing was saved. Run those lines before your programs.</source>
      <translation>Nichts wurde gespeichert. Führen Sie diese Zeilen vor Ihren Programmen aus.</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>%1 is not a setup, so nothing was saved to it.</source>
      <translation>%1 ist keine Installation des Assistenten, daher wurde dort nichts gespeichert.</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>The setup has no workaround now.</source>
      <translation>Die Installation hat jetzt keinen Workaround.</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>Trials that hung will be included in the next search.</source>
      <translation>Versuche, die hängen blieben, werden bei der nächsten Suche wieder einbezogen.</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>Include the trials that may freeze the desktop.</source>
      <translation>Auch die Versuche ausführen, die den Desktop einfrieren können.</translation>
    </message>
    <message>
      <location filename="../app/cli/workaround.cpp" />
      <source>Search for variables that make the failed checks pass.</source>
      <translation>Nach Variablen suchen, mit denen die fehlgeschlagenen Prüfungen bestanden werden.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Read the machine recorded in this folder or support bundle, instead of this one.</source>
      <translation>Statt dieses Rechners den lesen, der in diesem Ordner oder Supportpaket aufgezeichnet ist.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>The GPU targets, such as gfx1012; they need not be in this machine.</source>
      <translation>Die GPU-Ziele, etwa gfx1012; sie müssen nicht in diesem Rechner stecken.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Use only the GPU at this PCI address. Can be repeated.</source>
      <translation>Nur die GPU an dieser PCI-Adresse verwenden. Mehrfach möglich.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Use this stack instead of the recommended one.</source>
      <translation>Diesen Stack statt des empfohlenen verwenden.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>The ROCm version, such as 6.4.</source>
      <translation>Die ROCm-Version, etwa 6.4.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>The PyTorch version, such as 2.9.</source>
      <translation>Die PyTorch-Version, etwa 2.9.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>The Python version, such as 3.12.</source>
      <translation>Die Python-Version, etwa 3.12.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Exactly these components, such as torch,jupyter; or “none”.</source>
      <translation>Genau diese Komponenten, etwa torch,jupyter; oder „none“.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Let an APU use this much of the machine's memory, such as 96G.</source>
      <translation>Eine APU so viel vom Arbeitsspeicher des Rechners nutzen lassen, etwa 96G.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Install into DIR, which must be new, empty or an earlier setup.</source>
      <translation>Nach DIR installieren; der Ordner muss neu, leer oder eine frühere Installation sein.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Run at most N jobs at once, across all packages.</source>
      <translation>Höchstens N Jobs gleichzeitig ausführen, über alle Pakete hinweg.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Add the *.toml recipes in DIR. Can be repeated.</source>
      <translation>Die *.toml-Rezepte in DIR hinzufügen. Mehrfach möglich.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Build from a local archive instead of downloading. Can be repeated.</source>
      <translation>Aus einem lokalen Archiv bauen, statt herunterzuladen. Mehrfach möglich.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Use the prebuilt ROCm in DIR, and build only what it lacks for the GPU.</source>
      <translation>Auf dem fertigen ROCm in DIR aufbauen: nur bauen, was ihm für die GPU fehlt.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Build from source in a “container”, or on the “host”.</source>
      <translation>Aus dem Quellcode bauen: in einem Container („container“) oder auf dem Host („host“).</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Fetch every source before building, so the build can be offline.</source>
      <translation>Alle Quellen vorab holen, damit der Build offline laufen kann.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Only fetch the wheels, to install offline or export them later.</source>
      <translation>Die Wheels nur herunterladen, um sie später offline zu installieren oder zu exportieren.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Leave out these packages, and all that need them.</source>
      <translation>Diese Pakete auslassen, und alle, die sie benötigen.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Compile host code on these machines, written as in DISTCC_HOSTS.</source>
      <translation>Host-Code auf diesen Rechnern kompilieren, angegeben wie in DISTCC_HOSTS.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Compile host code through this machine's icecream daemon.</source>
      <translation>Host-Code über den icecream-Dienst dieses Rechners kompilieren.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Report a step that has been silent and idle for this long.</source>
      <translation>Einen Schritt melden, der so lange nichts ausgegeben und nichts getan hat.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Accept libraries with undefined symbols or without code for the GPU.</source>
      <translation>Bibliotheken mit undefinierten Symbolen oder ohne Code für die GPU akzeptieren.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Take wheels from this mirror of the stack's index.</source>
      <translation>Wheels von diesem Spiegelserver des Stack-Index beziehen.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Install wheels into this existing virtual or conda environment.</source>
      <translation>Wheels in diese vorhandene virtuelle oder conda-Umgebung installieren.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Also raise an APU's memory limit to three quarters of the memory, if it is lower.</source>
      <translation>Außerdem die Speichergrenze einer APU auf drei Viertel des Arbeitsspeichers anheben, falls sie niedriger ist.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>What amdgpu-install installs, such as hiplibsdk,opencl.</source>
      <translation>Was amdgpu-install installiert, etwa hiplibsdk,opencl.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>Let amdgpu-install replace the kernel's graphics driver.</source>
      <translation>amdgpu-install den Grafiktreiber des Kernels ersetzen lassen.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>The list of GPU targets is empty. Name one, such as gfx1012.</source>
      <translation>Die Liste der GPU-Ziele ist leer. Geben Sie eines an, etwa gfx1012.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>--build-in needs “container” or “host”, not “%1”.</source>
      <translation>--build-in erwartet „container“ oder „host“, nicht „%1“.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>--source needs NAME=FILE, not “%1”.</source>
      <translation>--source erwartet NAME=FILE, nicht „%1“.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>--%1 needs a whole number from %2 to %3, not “%4”.</source>
      <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
      <location filename="../app/options.cpp" />
      <source>There is no option %1 here. %2</source>
      <translation>Die Option %1 gibt es hier nicht. %2</translation>
    </message>
    <message>
      <location filename="../app/system/main.cpp" />
      <source>The root helper must be started through polkit or sudo.</source>
      <translation>Das Root-Hilfsprogramm muss über polkit oder sudo gestartet werden.</translation>
    </message>
    <message>
      <location filename="../app/system/main.cpp" />
      <source>The calling user has no name.</source>
      <translation>Der aufrufende Benutzer hat keinen Namen.</translation>
    </message>
    <message>
      <location filename="../app/window/main.cpp" />
      <source>Open this application.</source>
      <translation>Diese Anwendung öffnen.</translation>
    </message>
    <message>
      <location filename="../app/window/main.cpp" />
      <source>There is no display for the window. “rocm-assistant --help” lists the commands.</source>
      <translation>Es gibt keine Anzeige für das Fenster. „rocm-assistant --help“ listet die Befehle auf.</translation>
    </message>
    <message>
      <location filename="../app/cli/command.h" />
      <source>Do not ask for confirmation.</source>
      <translation>Nicht nach einer Bestätigung fragen.</translation>
    </message>
    <message>
      <location filename="../core/advice/advise.cpp" />
      <source>“%1” is not a component. %2</source>
      <translation>„%1“ ist keine Komponente. %2</translation>
    </message>
    <message>
      <location filename="../core/advice/advise.cpp" />
      <source>“%1” (%2)</source>
      <translation>„%1“ (%2)</translation>
    </message>
    <message>
      <location filename="../core/advice/advise.cpp" />
      <source>ROCm with its HIP compiler</source>
      <translation>ROCm mit seinem HIP-Compiler</translation>
    </message>
    <message>
      <location filename="../core/advice/advise.cpp" />
      <source>There is no stack “%1”. %2</source>
      <translation>Es gibt keinen Stack „%1“. %2</translation>
    </message>
    <message>
      <location filename="../core/advice/advise.cpp" />
      <source>“%1” is not a Python version such as 3.12.</source>
      <translation>„%1“ ist keine Python-Version wie 3.12.</translation>
    </message>
    <message>
      <location filename="../core/advice/advise.cpp" />
      <source>%1 cannot be used. %2</source>
      <translation>%1 kann nicht verwendet werden. %2</translation>
    </message>
    <message>
      <location filename="../core/advice/advise.cpp" />
      <source>No stack has those versions for %1. The usual choice is “%2”. %3 These ROCm (PyTorch) versions exist for this GPU: %4.</source>
      <translation>Kein Stack hat diese Versionen für %1. Die übliche Wahl ist „%2“. %3 Für diese GPU gibt es diese Versionen von ROCm (PyTorch): %4.</translation>
    </message>
    <message>
      <location filename="../core/advice/advise.cpp" />
      <source>%1 Name the GPU to install for, as in --targets gfx1012.</source>
      <translation>%1 Geben Sie die GPU an, für die installiert werden soll, etwa --targets gfx1012.</translation>
    </message>
    <message>
      <location filename="../core/advice/detours.cpp" />
      <source>%1: this switches the install to “%2” (%3, %4).</source>
      <translation>%1: Dafür wechselt die Installation zu „%2“ (%3, %4).</translation>
    </message>
    <message>
      <location filename="../core/advice/detours.cpp" />
      <source>%1 That takes %2, or longer.</source>
      <translation>%1 Das dauert %2 oder länger.</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Secure Boot on</source>
      <translation>Secure Boot aktiv</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>DKMS driver</source>
      <translation>DKMS-Treiber</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1 compute units</source>
      <translation>%1 Recheneinheiten</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1 of video memory</source>
      <translation>%1 Grafikspeicher</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>up to %1 of system memory</source>
      <translation>bis zu %1 Arbeitsspeicher</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>in WSL</source>
      <translation>in WSL</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>in a %1 container</source>
      <translation>in einem %1-Container</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Other graphics</source>
      <translation>Weitere GPUs</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>System</source>
      <translation>System</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Kernel</source>
      <translation>Kernel</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Processor</source>
      <translation>CPU</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1 threads</source>
      <translation>%1 Threads</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Memory</source>
      <translation>Speicher</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1</source>
      <translation>%1</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1 of swap</source>
      <translation>%1 Swap</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Disk</source>
      <translation>Datenträger</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1 free in your home folder</source>
      <translation>%1 frei im persönlichen Ordner</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1 for temporary files</source>
      <translation>%1 für temporäre Dateien</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>CPU features</source>
      <translation>CPU-Funktionen</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Tools</source>
      <translation>Werkzeuge</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1 build</source>
      <translation>%1-Build</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>made by this assistant</source>
      <translation>von diesem Assistenten erstellt</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Variable</source>
      <translation>Variable</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>Download</source>
      <translation>Download</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>at least %1</source>
      <translation>mindestens %1</translation>
    </message>
    <message>
      <location filename="../core/advice/facts.cpp" />
      <source>%1 or longer</source>
      <translation>%1 oder länger</translation>
    </message>
    <message>
      <location filename="../core/advice/gpuchoice.cpp" />
      <source>There is no AMD GPU at “%1”. %2</source>
      <translation>Unter der Adresse „%1“ gibt es keine AMD-GPU. %2</translation>
    </message>
    <message>
      <location filename="../core/advice/gpuchoice.cpp" />
      <source>The chip type of %1 is not known.</source>
      <translation>Der Chiptyp von %1 ist unbekannt.</translation>
    </message>
    <message>
      <location filename="../core/advice/reasons.cpp" />
      <source>Your %1 will use the code for a related chip, which has the same instruction set.</source>
      <translation>Ihre %1 verwendet den Code für einen verwandten Chip, der denselben Befehlssatz hat.</translation>
    </message>
    <message>
      <location filename="../core/advice/reasons.cpp" />
      <source>New GPUs appear here first. If there is no package for %1 yet, the install stops and says so.</source>
      <translation>Neue GPUs erscheinen hier zuerst. Gibt es für %1 noch kein Paket, stoppt die Installation mit einem Hinweis.</translation>
    </message>
    <message>
      <location filename="../core/advice/reasons.cpp" />
      <source>It has prebuilt code for your %1.</source>
      <translation>Diese Variante enthält fertigen Code für Ihre %1.</translation>
    </message>
    <message>
      <location filename="../core/advice/reasons.cpp" />
      <source>The catalogue does not know this release, so it is untested.</source>
      <translation>Der Katalog kennt diese Version nicht, daher ist sie ungetestet.</translation>
    </message>
    <message>
      <location filename="../core/advice/reasons.cpp" />
      <source>%1 is hidden from your programs.</source>
      <translation>%1 wird vor Ihren Programmen verborgen.</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>It has ROCm %1, not %2.</source>
      <translation>Diese Variante hat ROCm %1, nicht %2.</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>It is for another distribution, or another release of this one.</source>
      <translation>Diese Variante ist für eine andere Distribution oder eine andere Version dieser Distribution.</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>This system's glibc %1 is too old for it.</source>
      <translation>Die glibc %1 dieses Systems ist für diese Variante zu alt.</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>It does not support %1 under WSL.</source>
      <translation>Diese Variante unterstützt %1 unter WSL nicht.</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>It lists %1, but its matrix library has no code for it.</source>
      <translation>Diese Variante führt %1 auf, aber ihre Matrixbibliothek hat keinen Code dafür.</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>It has no code for %1.</source>
      <translation>Diese Variante hat keinen Code für %1.</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>One GPU has to be treated as a different chip, and here that would affect the other GPUs too.</source>
      <translation>Eine GPU muss als anderer Chip behandelt werden, und das würde hier auch die anderen GPUs betreffen.</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>It does not come with PyTorch %1.</source>
      <translation>Diese Variante enthält PyTorch %1 nicht.</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>Its PyTorch is not compatible with all of the chosen components.</source>
      <translation>Das PyTorch dieser Variante passt nicht zu allen gewählten Komponenten.</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>It does not let you choose a Python version.</source>
      <translation>Diese Variante erlaubt keine Wahl der Python-Version.</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>No Python version is compatible with all of the chosen components.</source>
      <translation>Keine Python-Version passt zu allen gewählten Komponenten.</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>It needs Python %1, not %2.</source>
      <translation>Diese Variante benötigt Python %1, nicht %2.</translation>
    </message>
    <message>
      <location filename="../core/advice/stackfit.cpp" />
      <source>The package index does not have it for this GPU.</source>
      <translation>Der Paketindex bietet diese Variante für diese GPU nicht an.</translation>
    </message>
    <message>
      <location filename="../core/apps/appcheck.cpp" />
      <source>The recipe for %1 does not define a check.</source>
      <translation>Das Rezept von %1 nennt keine Prüfung.</translation>
    </message>
    <message>
      <location filename="../core/apps/appcheck.cpp" />
      <source>An earlier check failed: %1.</source>
      <translation>Eine frühere Prüfung ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
      <location filename="../core/apps/appenvironment.cpp" />
      <source>%1 is damaged. Install it again.</source>
      <translation>%1 ist beschädigt. Installieren Sie es erneut.</translation>
    </message>
    <message>
      <location filename="../core/apps/appenvironment.cpp" />
      <source>A plug-in installed a non-ROCm PyTorch into %1. It was moved to %2, and the setup's PyTorch is in use again.</source>
      <translation>Ein Plug-in hat in %1 ein PyTorch ohne ROCm installiert. Es wurde nach %2 verschoben, und das PyTorch der Installation wird wieder verwendet.</translation>
    </message>
    <message>
      <location filename="../core/apps/applist.cpp" />
      <source>Language models, as a service</source>
      <translation>Sprachmodelle, als Dienst</translation>
    </message>
    <message>
      <location filename="../core/apps/applist.cpp" />
      <source>Not installed</source>
      <translation>Nicht installiert</translation>
    </message>
    <message>
      <location filename="../core/apps/applist.cpp" />
      <source>Installed</source>
      <translation>Installiert</translation>
    </message>
    <message>
      <location filename="../core/apps/applist.cpp" />
      <source>Stopped</source>
      <translation>Gestoppt</translation>
    </message>
    <message>
      <location filename="../core/apps/applist.cpp" />
      <source>Starting…</source>
      <translation>Startet…</translation>
    </message>
    <message>
      <location filename="../core/apps/applist.cpp" />
      <source>Damaged; install it again</source>
      <translation>Beschädigt; erneut installieren</translation>
    </message>
    <message>
      <location filename="../core/apps/applist.cpp" />
      <source>There is no application “%1”. %2</source>
      <translation>Es gibt keine Anwendung „%1“. %2</translation>
    </message>
    <message>
      <location filename="../core/apps/backends.cpp" />
      <source>%1 has no back end “%2” here. %3</source>
      <translation>%1 hat hier kein Backend „%2“. %3</translation>
    </message>
    <message>
      <location filename="../core/apps/backendspeed.cpp" />
      <source>It could not be measured.</source>
      <translation>Die Messung war nicht möglich.</translation>
    </message>
    <message>
      <location filename="../core/apps/backendspeed.cpp" />
      <source>%1 has no back ends to compare.</source>
      <translation>%1 hat keine Backends zum Vergleichen.</translation>
    </message>
    <message>
      <location filename="../core/apps/backendspeed.cpp" />
      <source>Choose a model first.</source>
      <translation>Wählen Sie zuerst ein Modell.</translation>
    </message>
    <message>
      <location filename="../core/apps/backendspeed.cpp" />
      <source>%1 is running and using the GPU's memory. Stop it first.</source>
      <translation>%1 läuft und belegt den Speicher der GPU. Beenden Sie es zuerst.</translation>
    </message>
    <message>
      <location filename="../core/apps/backendspeed.cpp" />
      <source>%1 reads prompts at %2 tokens per second, and generates %3 per second.</source>
      <translation>%1 liest Prompts mit %2 Token pro Sekunde und erzeugt %3 pro Sekunde.</translation>
    </message>
    <message>
      <location filename="../core/apps/gguf.cpp" />
      <source>%1 is not a file that can be read.</source>
      <translation>%1 ist keine lesbare Datei.</translation>
    </message>
    <message>
      <location filename="../core/apps/gguf.cpp" />
      <source>%1 is not a GGUF file.</source>
      <translation>%1 ist keine GGUF-Datei.</translation>
    </message>
    <message>
      <location filename="../core/apps/gguf.cpp" />
      <source>%1 uses GGUF version %2, but only versions 2 and 3 are supported.</source>
      <translation>%1 hat die GGUF-Version %2; unterstützt werden nur die Versionen 2 und 3.</translation>
    </message>
    <message>
      <location filename="../core/apps/gguf.cpp" />
      <source>%1 is damaged, or its download is unfinished.</source>
      <translation>%1 ist beschädigt oder nicht fertig heruntergeladen.</translation>
    </message>
    <message>
      <location filename="../core/apps/invocation.cpp" />
      <source>This version does not support %1, so that option is left out.</source>
      <translation>Diese Version unterstützt %1 nicht, daher wird diese Option weggelassen.</translation>
    </message>
    <message>
      <location filename="../core/apps/llamacheck.cpp" />
      <source>With %1, %2 gave the same %3 tokens as the CPU.</source>
      <translation>Mit %1 lieferte %2 dieselben %3 Token wie die CPU.</translation>
    </message>
    <message>
      <location filename="../core/apps/modelfit.cpp" />
      <source>A part of the model is missing: %1.</source>
      <translation>Ein Teil des Modells fehlt: %1.</translation>
    </message>
    <message>
      <location filename="../core/apps/modelfit.cpp" />
      <source>With a context of %1 tokens it needs about %2.</source>
      <translation>Mit einem Kontext von %1 Token braucht es etwa %2.</translation>
    </message>
    <message>
      <location filename="../core/apps/modelfit.cpp" />
      <source>The GPU's memory size is unknown.</source>
      <translation>Wie viel Speicher die GPU hat, ist nicht bekannt.</translation>
    </message>
    <message>
      <location filename="../core/apps/modelfit.cpp" />
      <source>The GPU has %1, including shared memory.</source>
      <translation>Die GPU hat %1, einschließlich des gemeinsamen Speichers.</translation>
    </message>
    <message>
      <location filename="../core/apps/modelfit.cpp" />
      <source>The GPU has %1.</source>
      <translation>Die GPU hat %1.</translation>
    </message>
    <message>
      <location filename="../core/apps/modelfit.cpp" />
      <source>This model fits.</source>
      <translation>Dieses Modell passt.</translation>
    </message>
    <message>
      <location filename="../core/apps/modelfit.cpp" />
      <source>This model only partly fits on the GPU. The rest runs on the CPU, which is much slower.</source>
      <translation>Dieses Modell passt nur zum Teil auf die GPU. Der Rest läuft auf der CPU, was viel langsamer ist.</translation>
    </message>
    <message>
      <location filename="../core/apps/modelfit.cpp" />
      <source>This model is too large for this machine.</source>
      <translation>Dieses Modell ist zu groß für diesen Rechner.</translation>
    </message>
    <message>
      <location filename="../core/apps/ollamacheck.cpp" />
      <source>OLLAMA_HOST names another machine, so there is nothing to check here.</source>
      <translation>OLLAMA_HOST nennt einen anderen Rechner, daher gibt es hier nichts zu prüfen.</translation>
    </message>
    <message>
      <location filename="../core/apps/ollamacheck.cpp" />
      <source>Ollama %1 could not run the test model even on the CPU, so the GPU could not be checked.</source>
      <translation>Ollama %1 konnte das Testmodell nicht einmal auf der CPU ausführen, daher ließ sich die GPU nicht prüfen.</translation>
    </message>
    <message>
      <location filename="../core/apps/ollamacheck.cpp" />
      <source>It gave the same text as on the CPU.</source>
      <translation>Es lieferte denselben Text wie auf der CPU.</translation>
    </message>
    <message>
      <location filename="../core/apps/ollamacheck.cpp" />
      <source>Ollama gives correct results on a GPU, but does not report whether it is the AMD one.</source>
      <translation>Ollama rechnet richtig auf einer GPU, sagt aber nicht, ob es die von AMD ist.</translation>
    </message>
    <message>
      <location filename="../core/apps/preferences.cpp" />
      <source>%1 is not a folder.</source>
      <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
      <location filename="../core/apps/preferences.cpp" />
      <source>%1 is inside a setup or the assistant's cache, which you may want to delete one day. Choose another folder.</source>
      <translation>%1 liegt in einer Installation oder im Cache des Assistenten, die Sie vielleicht einmal löschen wollen. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <location filename="../core/apps/server.cpp" />
      <source>Another version of %1 is running. Stop it to start this one.</source>
      <translation>Eine andere Version von %1 läuft. Beenden Sie sie, um diese zu starten.</translation>
    </message>
    <message>
      <location filename="../core/apps/server.cpp" />
      <source>%1 exited before it was ready.</source>
      <translation>%1 wurde beendet, bevor es bereit war.</translation>
    </message>
    <message>
      <location filename="../core/apps/server.cpp" />
      <source>%1 is running, but has not answered yet. Its log is %2.</source>
      <translation>%1 läuft, hat aber noch nicht geantwortet. Das Protokoll liegt unter %2.</translation>
    </message>
    <message>
      <location filename="../core/apps/transcription.cpp" />
      <source>“%1” is neither a model of %2 nor a file. %3</source>
      <translation>„%1“ ist weder ein Modell von %2 noch eine Datei. %3</translation>
    </message>
    <message>
      <location filename="../core/apps/transcription.cpp" />
      <source>%1 could not transcribe %2.</source>
      <translation>%1 konnte %2 nicht transkribieren.</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>%1, line %2, “%3”: %4</source>
      <translation>%1, Zeile %2, „%3“: %4</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>it must be %1.</source>
      <translation>erwartet wird: %1.</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>text in quotes</source>
      <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>it is missing or empty.</source>
      <translation>der Wert fehlt oder ist leer.</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>every item must be text in quotes.</source>
      <translation>jedes Element muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>a list in [brackets]</source>
      <translation>eine Liste in [eckigen Klammern]</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>“%1” cannot be the name of a variable.</source>
      <translation>„%1“ ist als Variablenname nicht zulässig.</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>a number</source>
      <translation>eine Zahl</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>it must be a number from 0 to 1000000000.</source>
      <translation>der Wert muss eine Zahl von 0 bis 1000000000 sein.</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>it must be a whole number.</source>
      <translation>der Wert muss eine ganze Zahl sein.</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>a list of numbers</source>
      <translation>eine Liste von Zahlen</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>every item must be a whole number.</source>
      <translation>jedes Element muss eine ganze Zahl sein.</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>true or false</source>
      <translation>true oder false</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>a table</source>
      <translation>eine Tabelle</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>a list of tables</source>
      <translation>eine Liste von Tabellen</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>every item must be a table.</source>
      <translation>jedes Element muss eine Tabelle sein.</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>this file needs a newer release of the assistant.</source>
      <translation>diese Datei benötigt eine neuere Version des Assistenten.</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>the file must start with “schema = %1”.</source>
      <translation>die Datei muss mit „schema = %1“ beginnen.</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>“%1” is not known. %2</source>
      <translation>„%1“ ist unbekannt. %2</translation>
    </message>
    <message>
      <location filename="../core/base/fields.cpp" />
      <source>there is no such key. %1</source>
      <translation>diesen Schlüssel gibt es nicht. %1</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>Cannot write %1: %2.</source>
      <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>Cannot read %1: %2.</source>
      <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>%1 is a folder, not a file.</source>
      <translation>%1 ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>%1 is larger than the limit of %2 KiB.</source>
      <translation>%1 überschreitet die Grenze von %2 KiB.</translation>
    </message>
    <message>
      <location filename="../core/base/json.cpp" />
      <source>%1 is damaged: %2.</source>
      <translation>%1 ist beschädigt: %2.</translation>
    </message>
    <message>
      <location filename="../core/base/json.cpp" />
      <source>%1 was written by a newer release of the assistant. Update the assistant to use it.</source>
      <translation>%1 wurde von einer neueren Version des Assistenten geschrieben. Aktualisieren Sie ihn, um die Datei zu verwenden.</translation>
    </message>
    <message>
      <location filename="../core/base/json.cpp" />
      <source>%1 has no schema number.</source>
      <translation>%1 hat keine Schemanummer.</translation>
    </message>
    <message>
      <location filename="../core/base/settings.cpp" />
      <source>%1 has an unknown setting, “%2”. %3</source>
      <translation>%1 enthält die unbekannte Einstellung „%2“. %3</translation>
    </message>
    <message>
      <location filename="../core/base/settings.cpp" />
      <source>%1 has a wrong value for “%2”. %3</source>
      <translation>%1 enthält einen falschen Wert für „%2“. %3</translation>
    </message>
    <message>
      <location filename="../core/base/toml.cpp" />
      <source>%1, line %2: the line is longer than %3 characters.</source>
      <translation>%1, Zeile %2: Die Zeile ist länger als %3 Zeichen.</translation>
    </message>
    <message>
      <location filename="../core/base/toml.cpp" />
      <source>%1 nests values more than %2 levels deep.</source>
      <translation>%1 verschachtelt Werte tiefer als %2 Ebenen.</translation>
    </message>
    <message>
      <location filename="../core/base/toml.cpp" />
      <source>%1, line %2: %3</source>
      <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>%1.%2</source>
      <translation>%1,%2</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>%1, %2</source>
      <translation>%1, %2</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>Did you mean %1?</source>
      <translation>Meinten Sie %1?</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>There are none to choose from.</source>
      <translation>Es steht nichts zur Auswahl.</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>The choices are: %1.</source>
      <translation>Zur Auswahl stehen: %1.</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>%1 s</source>
      <translation>%1 s</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>%1 min %2 s</source>
      <translation>%1 min %2 s</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>%1 h %2 min</source>
      <translation>%1 h %2 min</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>about a minute</source>
      <translation>etwa eine Minute</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>about %1 minutes</source>
      <translation>etwa %1 Minuten</translation>
    </message>
    <message>
      <location filename="../core/base/words.cpp" />
      <source>%1 to %2 hours</source>
      <translation>%1 bis %2 Stunden</translation>
    </message>
    <message>
      <location filename="../core/bundle/bundlearchive.cpp" />
      <source>it is damaged, or takes too long to read</source>
      <translation>es ist beschädigt, oder das Lesen dauert zu lange</translation>
    </message>
    <message>
      <location filename="../core/bundle/bundlearchive.cpp" />
      <source>The bundle's name must end in .zip or .tar.gz, but “%1” does not.</source>
      <translation>Der Name des Supportpakets muss auf .zip oder .tar.gz enden; bei „%1“ ist das nicht der Fall.</translation>
    </message>
    <message>
      <location filename="../core/bundle/bundlearchive.cpp" />
      <source>Every file has been left out, so there is nothing to save.</source>
      <translation>Alle Dateien wurden weggelassen, es gibt also nichts zu speichern.</translation>
    </message>
    <message>
      <location filename="../core/bundle/bundlearchive.cpp" />
      <source>The bundle could not be packed: %1</source>
      <translation>Das Supportpaket konnte nicht gepackt werden: %1</translation>
    </message>
    <message>
      <location filename="../core/bundle/bundlearchive.cpp" />
      <source>%1 is not a usable support bundle: %2.</source>
      <translation>%1 ist kein verwendbares Supportpaket: %2.</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>Your description of what happened</source>
      <translation>Ihre Beschreibung des Problems</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>The assistant's own log</source>
      <translation>Das eigene Protokoll des Assistenten</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>The log of an application</source>
      <translation>Das Protokoll einer Anwendung</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>Information about the machine, needed for a replay</source>
      <translation>Die Daten des Rechners; nötig für eine Wiedergabe</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>What the assistant recommends</source>
      <translation>Was der Assistent empfiehlt</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>The variables that affect ROCm, Python and builds</source>
      <translation>Die Variablen, die ROCm, Python und Builds beeinflussen</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>Versions, setups and system changes</source>
      <translation>Versionen, Installationen und Systemänderungen</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>Installed Python packages</source>
      <translation>Installierte Python-Pakete</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>The system's packages that concern ROCm</source>
      <translation>Die Systempakete, die ROCm betreffen</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>The GPUs' sensors, for a replay of the monitor</source>
      <translation>Die Sensoren der GPUs, für eine Wiedergabe im Monitor</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>Recent monitor samples</source>
      <translation>Letzte Messwerte des Monitors</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>Kernel log lines about the GPU</source>
      <translation>Die Kernelmeldungen zur GPU</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>The plan of an install</source>
      <translation>Der Plan einer Installation</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>How that install went</source>
      <translation>Wie diese Installation verlief</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>The log of a package that did not finish</source>
      <translation>Das Protokoll eines Pakets, das nicht fertig wurde</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>The results of checks</source>
      <translation>Die Ergebnisse der Prüfungen</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>%1 is not a regular file.</source>
      <translation>%1 ist keine reguläre Datei.</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>A file that you attached</source>
      <translation>Eine von Ihnen angehängte Datei</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>What could not be collected</source>
      <translation>Was nicht gesammelt werden konnte</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>What is wrong, with the lines that show it</source>
      <translation>Was nicht stimmt, mit den Zeilen, die es zeigen</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>A summary for a bug report</source>
      <translation>Eine Zusammenfassung für einen Fehlerbericht</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>A description takes at most %1 characters. Attach a longer text as a file.</source>
      <translation>Eine Beschreibung darf höchstens %1 Zeichen lang sein. Hängen Sie einen längeren Text als Datei an.</translation>
    </message>
    <message>
      <location filename="../core/bundle/collect.cpp" />
      <source>A bundle takes at most %1 attached files.</source>
      <translation>Ein Supportpaket fasst höchstens %1 angehängte Dateien.</translation>
    </message>
    <message>
      <location filename="../core/bundle/replay.cpp" />
      <source>%1 cannot be replayed, because it has no %2.</source>
      <translation>%1 kann nicht wiedergegeben werden, weil %2 darin fehlt.</translation>
    </message>
    <message>
      <location filename="../core/bundle/replay.cpp" />
      <source>The %1 in %2 is damaged.</source>
      <translation>%1 in %2 ist beschädigt.</translation>
    </message>
    <message>
      <location filename="../core/bundle/replay.cpp" />
      <source>The recording “%1” is not a folder or a support bundle.</source>
      <translation>Die Aufzeichnung „%1“ ist weder ein Ordner noch ein Supportpaket.</translation>
    </message>
    <message>
      <location filename="../core/bundle/story.cpp" />
      <source>Setup</source>
      <translation>Installation</translation>
    </message>
    <message>
      <location filename="../core/bundle/story.cpp" />
      <source>%1, in %2</source>
      <translation>%1, in %2</translation>
    </message>
    <message>
      <location filename="../core/bundle/story.cpp" />
      <source>Assistant</source>
      <translation>Assistent</translation>
    </message>
    <message>
      <location filename="../core/bundle/story.cpp" />
      <source>%1, %2: %3</source>
      <translation>%1, %2: %3</translation>
    </message>
    <message>
      <location filename="../core/bundle/story.cpp" />
      <source>Workaround</source>
      <translation>Workaround</translation>
    </message>
    <message>
      <location filename="../core/catalogue/catalogue.cpp" />
      <source>built into the processor</source>
      <translation>in die CPU integriert</translation>
    </message>
    <message>
      <location filename="../core/catalogue/catalogue.cpp" />
      <source>graphics card</source>
      <translation>Grafikkarte</translation>
    </message>
    <message>
      <location filename="../core/catalogue/cataloguefields.cpp" />
      <source>there is no such entry, so the file is incomplete.</source>
      <translation>diesen Eintrag gibt es nicht, die Datei ist also unvollständig.</translation>
    </message>
    <message>
      <location filename="../core/catalogue/cataloguefields.cpp" />
      <source>a name without spaces</source>
      <translation>ein Name ohne Leerzeichen</translation>
    </message>
    <message>
      <location filename="../core/catalogue/cataloguefields.cpp" />
      <source>an earlier entry has the same one.</source>
      <translation>ein früherer Eintrag hat denselben Wert.</translation>
    </message>
    <message>
      <location filename="../core/catalogue/cataloguefields.cpp" />
      <source>an https:// address</source>
      <translation>eine https://-Adresse</translation>
    </message>
    <message>
      <location filename="../core/catalogue/cataloguefields.cpp" />
      <source>an image name</source>
      <translation>ein Image-Name</translation>
    </message>
    <message>
      <location filename="../core/catalogue/cataloguefields.cpp" />
      <source>“%1” is not allowed here.</source>
      <translation>„%1“ ist hier nicht erlaubt.</translation>
    </message>
    <message>
      <location filename="../core/catalogue/catalogueparser.cpp" />
      <source>it must be a date such as 2026-12-25.</source>
      <translation>der Wert muss ein Datum wie 2026-12-25 sein.</translation>
    </message>
    <message>
      <location filename="../core/catalogue/catalogueparser.cpp" />
      <source>it must be a target such as gfx1012.</source>
      <translation>der Wert muss ein Ziel wie gfx1012 sein.</translation>
    </message>
    <message>
      <location filename="../core/catalogue/catalogueparser.cpp" />
      <source>an option such as runpm=0</source>
      <translation>eine Option wie runpm=0</translation>
    </message>
    <message>
      <location filename="../core/catalogue/catalogueparser.cpp" />
      <source>an unverified rule may warn, but not block.</source>
      <translation>eine unbestätigte Regel darf warnen, aber nicht blockieren.</translation>
    </message>
    <message>
      <location filename="../core/catalogue/cataloguestore.cpp" />
      <source>%1 is cut short: it lacks the last line, “%2”.</source>
      <translation>%1 ist abgeschnitten: Die letzte Zeile, „%2“, fehlt.</translation>
    </message>
    <message>
      <location filename="../core/catalogue/cataloguestore.cpp" />
      <source>%1 dates from %2, and is older than the built-in catalogue from %3.</source>
      <translation>%1 stammt vom %2 und ist älter als der eingebaute Katalog vom %3.</translation>
    </message>
    <message>
      <location filename="../core/catalogue/stack.cpp" />
      <source>Supported by AMD</source>
      <translation>Von AMD unterstützt</translation>
    </message>
    <message>
      <location filename="../core/catalogue/stack.cpp" />
      <source>Published, not officially supported</source>
      <translation>Veröffentlicht, nicht offiziell unterstützt</translation>
    </message>
    <message>
      <location filename="../core/catalogue/stack.cpp" />
      <source>Reported working by users</source>
      <translation>Funktioniert laut Benutzern</translation>
    </message>
    <message>
      <location filename="../core/catalogue/stack.cpp" />
      <source>Untested</source>
      <translation>Ungetestet</translation>
    </message>
    <message>
      <location filename="../core/catalogue/stackparser.cpp" />
      <source>a path such as /usr/bin/python3.12</source>
      <translation>ein Pfad wie /usr/bin/python3.12</translation>
    </message>
    <message>
      <location filename="../core/catalogue/stackparser.cpp" />
      <source>a folder under /opt/rocm</source>
      <translation>ein Ordner unter /opt/rocm</translation>
    </message>
    <message>
      <location filename="../core/catalogue/stackparser.cpp" />
      <source>“only” or “extra”</source>
      <translation>„only“ oder „extra“</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>Driver and access</source>
      <translation>Treiber und Zugriff</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>Environment variables</source>
      <translation>Umgebungsvariablen</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>The install</source>
      <translation>Die Installation</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>The HSA runtime</source>
      <translation>Die HSA-Laufzeitumgebung</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>The test program</source>
      <translation>Das Testprogramm</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>Code in the libraries</source>
      <translation>Code in den Bibliotheken</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>Loading from a file</source>
      <translation>Laden aus einer Datei</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>PyTorch's build</source>
      <translation>PyTorch-Build</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>PyTorch's matrix multiplication</source>
      <translation>Matrixmultiplikation in PyTorch</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>PyTorch's convolution</source>
      <translation>Faltung in PyTorch</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>PyTorch's backward pass</source>
      <translation>Rückwärtsdurchlauf in PyTorch</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>PyTorch's linear algebra</source>
      <translation>Lineare Algebra in PyTorch</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>PyTorch's attention</source>
      <translation>Attention in PyTorch</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>PyTorch's training run</source>
      <translation>Trainingslauf in PyTorch</translation>
    </message>
    <message>
      <location filename="../core/checks/allchecks.cpp" />
      <source>There is no check “%1”. %2</source>
      <translation>Es gibt keine Prüfung „%1“. %2</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Nothing could be checked, so the result is incomplete.</source>
      <translation>Nichts ließ sich prüfen, daher ist das Ergebnis unvollständig.</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>The result is incomplete, because these checks could not run: %1.</source>
      <translation>Das Ergebnis ist unvollständig, da diese Prüfungen nicht laufen konnten: %1.</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Everything that was checked works on your %1.</source>
      <translation>Alles Geprüfte funktioniert auf Ihrer %1.</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>ROCm's runtime works on your %1.</source>
      <translation>Die ROCm-Laufzeitumgebung funktioniert auf Ihrer %1.</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>The chosen checks passed. Nothing was computed on the GPU.</source>
      <translation>Die gewählten Prüfungen wurden bestanden. Auf der GPU wurde nichts berechnet.</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Driver and environment</source>
      <translation>Treiber und Umgebung</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Runtime</source>
      <translation>Laufzeitumgebung</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Code for this GPU</source>
      <translation>Code für diese GPU</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Compilers</source>
      <translation>Compiler</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Libraries</source>
      <translation>Bibliotheken</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>PyTorch</source>
      <translation>PyTorch</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Other frameworks</source>
      <translation>Weitere Frameworks</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Application</source>
      <translation>Anwendung</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Passed</source>
      <translation>Bestanden</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Warning</source>
      <translation>Warnung</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>Failed</source>
      <translation>Fehlgeschlagen</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>PyTorch works on your %1, but %2 does not.</source>
      <translation>PyTorch funktioniert auf Ihrer %1, %2 aber nicht.</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>The checks were allowed to use any device, so they prove nothing about an AMD GPU.</source>
      <translation>Die Prüfungen durften jedes Gerät verwenden und beweisen daher nichts über eine AMD-GPU.</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>%1 works on your %2.</source>
      <translation>%1 funktioniert auf Ihrer %2.</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>PyTorch works on your %1.</source>
      <translation>PyTorch funktioniert auf Ihrer %1.</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>%1 PyTorch was checked only in part.</source>
      <translation>%1 PyTorch wurde nur teilweise geprüft.</translation>
    </message>
    <message>
      <location filename="../core/checks/check.cpp" />
      <source>%1 PyTorch was not checked.</source>
      <translation>%1 PyTorch wurde nicht geprüft.</translation>
    </message>
    <message>
      <location filename="../core/checks/checkcontext.cpp" />
      <source>the device</source>
      <translation>Gerät</translation>
    </message>
    <message>
      <location filename="../core/checks/checkhistory.cpp" />
      <source>The kernel, driver and packages are unchanged since the last speed test (%1).</source>
      <translation>Kernel, Treiber und Pakete sind wie beim letzten Leistungstest vom %1.</translation>
    </message>
    <message>
      <location filename="../core/checks/checkhistory.cpp" />
      <source>Changed since the last speed test (%1):</source>
      <translation>Geändert seit dem letzten Leistungstest vom %1:</translation>
    </message>
    <message>
      <location filename="../core/checks/checkhistory.cpp" />
      <source>The kernel, driver and packages are unchanged since the checks last passed (%1).</source>
      <translation>Kernel, Treiber und Pakete sind wie bei der letzten bestandenen Prüfung vom %1.</translation>
    </message>
    <message>
      <location filename="../core/checks/checkhistory.cpp" />
      <source>Changed since the checks last passed (%1):</source>
      <translation>Geändert seit der letzten bestandenen Prüfung vom %1:</translation>
    </message>
    <message>
      <location filename="../core/checks/childcheck.cpp" />
      <source>The checking program could not be started.</source>
      <translation>Das Prüfprogramm konnte nicht gestartet werden.</translation>
    </message>
    <message>
      <location filename="../core/checks/childcheck.cpp" />
      <source>The check timed out.</source>
      <translation>Die Prüfung hat das Zeitlimit überschritten.</translation>
    </message>
    <message>
      <location filename="../core/checks/childcheck.cpp" />
      <source>The program crashed: %1.</source>
      <translation>Das Programm ist abgestürzt: %1.</translation>
    </message>
    <message>
      <location filename="../core/checks/childcheck.cpp" />
      <source>The program failed with exit status %1.</source>
      <translation>Das Programm ist mit Exit-Status %1 fehlgeschlagen.</translation>
    </message>
    <message>
      <location filename="../core/checks/codecheck.cpp" />
      <source>No library here needs prebuilt code for %1.</source>
      <translation>Keine Bibliothek hier benötigt fertigen Code für %1.</translation>
    </message>
    <message>
      <location filename="../core/checks/codecheck.cpp" />
      <source>There is code for %1 in %2.</source>
      <translation>Es gibt Code für %1 in %2.</translation>
    </message>
    <message>
      <location filename="../core/checks/conditions.cpp" />
      <source>%1 is new: %2</source>
      <translation>%1 ist neu: %2</translation>
    </message>
    <message>
      <location filename="../core/checks/conditions.cpp" />
      <source>%1 is gone; it was %2</source>
      <translation>%1 ist entfallen; zuvor: %2</translation>
    </message>
    <message>
      <location filename="../core/checks/conditions.cpp" />
      <source>%1 changed from %2 to %3</source>
      <translation>%1 wechselte von %2 zu %3</translation>
    </message>
    <message>
      <location filename="../core/checks/environmentcheck.cpp" />
      <source>Whether that line takes effect depends on a condition.</source>
      <translation>Ob diese Zeile wirkt, hängt von einer Bedingung ab.</translation>
    </message>
    <message>
      <location filename="../core/checks/environmentcheck.cpp" />
      <source>Your login shell does not keep that value.</source>
      <translation>Ihre Login-Shell behält diesen Wert nicht.</translation>
    </message>
    <message>
      <location filename="../core/checks/environmentcheck.cpp" />
      <source>No variable that hides or disrupts a GPU is set, here or in your shells' start-up files.</source>
      <translation>Es ist keine Variable gesetzt, die eine GPU verbirgt oder stört, weder hier noch in den Startdateien Ihrer Shells.</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>%1 GB/s</source>
      <translation>%1 GB/s</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>Arithmetic</source>
      <translation>Rechenleistung</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>%1 GFLOPS</source>
      <translation>%1 GFLOPS</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>Latency</source>
      <translation>Latenz</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>%1 µs</source>
      <translation>%1 µs</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>PyTorch: matrix product</source>
      <translation>PyTorch: Matrixprodukt</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>PyTorch: training</source>
      <translation>PyTorch: Training</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>%1 images/s</source>
      <translation>%1 Bilder/s</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>Bandwidth</source>
      <translation>Bandbreite</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>To the GPU</source>
      <translation>Zur GPU</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>From the GPU</source>
      <translation>Von der GPU</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>Kernel launch</source>
      <translation>Start eines GPU-Kernels</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>as before</source>
      <translation>wie zuvor</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>%1% faster</source>
      <translation>%1 % schneller</translation>
    </message>
    <message>
      <location filename="../core/checks/figure.cpp" />
      <source>%1% slower</source>
      <translation>%1 % langsamer</translation>
    </message>
    <message>
      <location filename="../core/checks/hsachecks.cpp" />
      <source>The driver is running, and you have permission to use the GPU.</source>
      <translation>Der Treiber läuft, und Sie dürfen die GPU verwenden.</translation>
    </message>
    <message>
      <location filename="../core/checks/hsachecks.cpp" />
      <source>%1 lists %2.</source>
      <translation>%1 führt %2 auf.</translation>
    </message>
    <message>
      <location filename="../core/checks/hsachecks.cpp" />
      <source>The assistant has no test program for %1, and this install has no compiler that can make one.</source>
      <translation>Der Assistent hat kein Testprogramm für %1, und diese Installation hat keinen Compiler, der eines erzeugen kann.</translation>
    </message>
    <message>
      <location filename="../core/checks/installcheck.cpp" />
      <source>Files of these packages are missing or changed: %1</source>
      <translation>Dateien dieser Pakete fehlen oder wurden geändert: %1</translation>
    </message>
    <message>
      <location filename="../core/checks/installcheck.cpp" />
      <source>The setup is finished.</source>
      <translation>Die Installation ist abgeschlossen.</translation>
    </message>
    <message>
      <location filename="../core/checks/installcheck.cpp" />
      <source>Python %1 runs, and has no PyTorch.</source>
      <translation>Python %1 läuft und hat kein PyTorch.</translation>
    </message>
    <message>
      <location filename="../core/checks/installcheck.cpp" />
      <source>Python %1 imports PyTorch from %2.</source>
      <translation>Python %1 importiert PyTorch aus %2.</translation>
    </message>
    <message>
      <location filename="../core/checks/installundertest.cpp" />
      <source>The install in %1</source>
      <translation>Die Installation in %1</translation>
    </message>
    <message>
      <location filename="../core/checks/installundertest.cpp" />
      <source>The current setup, %1, is missing. Repair it, or switch to another.</source>
      <translation>Die aktuelle Installation, %1, fehlt. Reparieren Sie sie, oder wechseln Sie zu einer anderen.</translation>
    </message>
    <message>
      <location filename="../core/checks/installundertest.cpp" />
      <source>The folder %1 does not exist.</source>
      <translation>Der Ordner %1 existiert nicht.</translation>
    </message>
    <message>
      <location filename="../core/checks/leftout.cpp" />
      <source>Not requested: %1.</source>
      <translation>Nicht angefordert: %1.</translation>
    </message>
    <message>
      <location filename="../core/checks/leftout.cpp" />
      <source>Not in this install: %1.</source>
      <translation>Nicht in dieser Installation: %1.</translation>
    </message>
    <message>
      <location filename="../core/checks/leftout.cpp" />
      <source>Installed, but not for ROCm: %1.</source>
      <translation>Installiert, aber nicht für ROCm: %1.</translation>
    </message>
    <message>
      <location filename="../core/checks/leftout.cpp" />
      <source>Installed only as a dependency of other packages: %1.</source>
      <translation>Nur als Abhängigkeit anderer Pakete installiert: %1.</translation>
    </message>
    <message>
      <location filename="../core/checks/leftout.cpp" />
      <source>Needs two GPUs of the same kind: %1.</source>
      <translation>Benötigt zwei gleichartige GPUs: %1.</translation>
    </message>
    <message>
      <location filename="../core/checks/leftout.cpp" />
      <source>The setup in %1, which is unfinished.</source>
      <translation>Die unfertige Installation in %1.</translation>
    </message>
    <message>
      <location filename="../core/checks/programchecks.cpp" />
      <source>32 MiB took %1 ms from a mapped file, and %2 ms from ordinary memory.</source>
      <translation>32 MiB brauchten %1 ms aus einer gemappten Datei und %2 ms aus gewöhnlichem Speicher.</translation>
    </message>
    <message>
      <location filename="../core/checks/programchecks.cpp" />
      <source>PyTorch %1 is a ROCm build, and sees a GPU.</source>
      <translation>PyTorch %1 ist ein ROCm-Build und erkennt eine GPU.</translation>
    </message>
    <message>
      <location filename="../core/checks/speed.cpp" />
      <source>The speed test</source>
      <translation>Der Leistungstest</translation>
    </message>
    <message>
      <location filename="../core/checks/trialjournal.cpp" />
      <source>Hung</source>
      <translation>Hängen geblieben</translation>
    </message>
    <message>
      <location filename="../core/checks/trialjournal.cpp" />
      <source>Not repeated: it hung before</source>
      <translation>Nicht wiederholt: blieb zuvor hängen</translation>
    </message>
    <message>
      <location filename="../core/checks/trialjournal.cpp" />
      <source>Left out: it may hang</source>
      <translation>Ausgelassen: kann hängen bleiben</translation>
    </message>
    <message>
      <location filename="../core/checks/trialjournal.cpp" />
      <source>%1 Without that file, a trial that hung could be repeated. To continue anyway, run “rocm-assistant workaround forget”.</source>
      <translation>%1 Ohne diese Datei könnte ein Versuch wiederholt werden, der hängen blieb. Um trotzdem fortzufahren, führen Sie „rocm-assistant workaround forget“ aus.</translation>
    </message>
    <message>
      <location filename="../core/checks/verdict.cpp" />
      <source>All %1 results from %2 are correct.</source>
      <translation>Alle %1 Ergebnisse von %2 sind richtig.</translation>
    </message>
    <message>
      <location filename="../core/checks/verdict.cpp" />
      <source>Version %1: all %2 results from %3 are correct.</source>
      <translation>Version %1: Alle %2 Ergebnisse von %3 sind richtig.</translation>
    </message>
    <message>
      <location filename="../core/checks/verify.cpp" />
      <source>Skipped, because the GPU hung in an earlier check.</source>
      <translation>Übersprungen, da die GPU bei einer früheren Prüfung hängen blieb.</translation>
    </message>
    <message>
      <location filename="../core/checks/verify.cpp" />
      <source>This check needs two GPUs of the same kind.</source>
      <translation>Diese Prüfung benötigt zwei gleichartige GPUs.</translation>
    </message>
    <message>
      <location filename="../core/checks/verify.cpp" />
      <source>HIP_VISIBLE_DEVICES or CUDA_VISIBLE_DEVICES hides every GPU.</source>
      <translation>HIP_VISIBLE_DEVICES oder CUDA_VISIBLE_DEVICES verbirgt alle GPUs.</translation>
    </message>
    <message>
      <location filename="../core/checks/verify.cpp" />
      <source>ROCm sees no GPU to run it on.</source>
      <translation>ROCm erkennt keine GPU, auf der dies laufen könnte.</translation>
    </message>
    <message>
      <location filename="../core/checks/verify.cpp" />
      <source>This install does not have it.</source>
      <translation>In dieser Installation nicht enthalten.</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>The kernel reported a hang or a reset of the GPU.</source>
      <translation>Der Kernel hat ein Hängen oder Zurücksetzen der GPU gemeldet.</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>The checks passed, but the speed test hung.</source>
      <translation>Die Prüfungen wurden bestanden, aber der Leistungstest blieb hängen.</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>No change</source>
      <translation>Keine Änderung</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>%1 + %2</source>
      <translation>%1 + %2</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>This makes the checks pass: %1.</source>
      <translation>Damit werden die Prüfungen bestanden: %1.</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>The checks pass now without any change.</source>
      <translation>Die Prüfungen werden jetzt ohne Änderung bestanden.</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>The GPU hung, so the search has stopped. Restart the machine and search again; that trial will not be repeated.</source>
      <translation>Die GPU blieb hängen, daher wurde die Suche gestoppt. Starten Sie den Rechner neu und suchen Sie erneut; dieser Versuch wird nicht wiederholt.</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>The search was stopped.</source>
      <translation>Die Suche wurde gestoppt.</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>Nothing helped, but the trials that may freeze the desktop were left out.</source>
      <translation>Nichts hat geholfen, aber die Versuche, die den Desktop einfrieren können, wurden ausgelassen.</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>None of the known workarounds helps.</source>
      <translation>Keiner der bekannten Workarounds hilft.</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>Measured %3: %2 (%1).</source>
      <translation>Laut Messung %3: %2 (%1).</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>The speed could not be compared with and without the workaround.</source>
      <translation>Die Geschwindigkeit mit und ohne Workaround ließ sich nicht vergleichen.</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>Nothing that could be compared is more than 10% slower with the workaround.</source>
      <translation>Keiner der vergleichbaren Messwerte ist mit dem Workaround mehr als 10 % schlechter.</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>No check has failed on this install recently. Run “rocm-assistant verify” first.</source>
      <translation>Bei dieser Installation ist zuletzt keine Prüfung fehlgeschlagen. Führen Sie zuerst „rocm-assistant verify“ aus.</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>No workaround can help while the GPU cannot be accessed. Fix what “verify” found first.</source>
      <translation>Solange kein Zugriff auf die GPU möglich ist, hilft kein Workaround. Beheben Sie zuerst, was „verify“ gefunden hat.</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>No workaround can help a broken install. Fix what “verify” found first.</source>
      <translation>Bei einer defekten Installation hilft kein Workaround. Beheben Sie zuerst, was „verify“ gefunden hat.</translation>
    </message>
    <message>
      <location filename="../core/checks/workaround.cpp" />
      <source>Another search for a workaround is running.</source>
      <translation>Eine andere Suche nach einem Workaround läuft bereits.</translation>
    </message>
    <message>
      <location filename="../core/client/recovery.cpp" />
      <source>%1 came from an archive, and has no recipe here to build it from.</source>
      <translation>%1 stammt aus einem Archiv, und es gibt hier kein Rezept, um es zu bauen.</translation>
    </message>
    <message>
      <location filename="../core/client/recovery.cpp" />
      <source>%1 has no build folder: it is finished, or has not been started.</source>
      <translation>%1 hat keinen Build-Ordner: Das Paket ist fertig oder wurde nicht begonnen.</translation>
    </message>
    <message>
      <location filename="../core/client/recovery.cpp" />
      <source>Nothing has been installed into %1.</source>
      <translation>In %1 wurde nichts installiert.</translation>
    </message>
    <message>
      <location filename="../core/client/recovery.cpp" />
      <source>Several installs are running. Name one with --prefix.</source>
      <translation>Mehrere Installationen laufen. Geben Sie eine mit --prefix an.</translation>
    </message>
    <message>
      <location filename="../core/client/recovery.cpp" />
      <source>Nothing has been installed yet.</source>
      <translation>Bisher wurde nichts installiert.</translation>
    </message>
    <message>
      <location filename="../core/client/runclient.cpp" />
      <source>The worker process exited before the install began.</source>
      <translation>Der Arbeitsprozess endete, bevor die Installation begann.</translation>
    </message>
    <message>
      <location filename="../core/client/runclient.cpp" />
      <source>The worker process at %1 keeps closing the connection. End it, and try again.</source>
      <translation>Der Arbeitsprozess hinter %1 trennt immer wieder die Verbindung. Beenden Sie ihn und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <location filename="../core/client/runclient.cpp" />
      <source>Other system changes are still being made. Wait for them, or cancel them.</source>
      <translation>Es laufen noch andere Systemänderungen. Warten Sie darauf oder brechen Sie sie ab.</translation>
    </message>
    <message>
      <location filename="../core/client/runclient.cpp" />
      <source>A different install into %1 is still running. Wait for it, or cancel it.</source>
      <translation>Eine andere Installation in %1 läuft noch. Warten Sie darauf, oder brechen Sie sie ab.</translation>
    </message>
    <message>
      <location filename="../core/containers/setupimage.cpp" />
      <source>The image of the setup in %2 is missing from %1, or that program is no longer installed. Repair the setup first.</source>
      <translation>Das Image der Installation in %2 fehlt in %1, oder dieses Programm ist nicht mehr installiert. Reparieren Sie zuerst die Installation.</translation>
    </message>
    <message>
      <location filename="../core/containers/setupimage.cpp" />
      <source>%1 could not tag the image %2.</source>
      <translation>%1 konnte das Image %2 nicht mit einem Tag versehen.</translation>
    </message>
    <message>
      <location filename="../core/containers/setupimage.cpp" />
      <source>%1 is not responding, so the setup's image cannot be removed.</source>
      <translation>%1 antwortet nicht, daher kann das Image der Installation nicht entfernt werden.</translation>
    </message>
    <message>
      <location filename="../core/containers/setupimage.cpp" />
      <source>The setup's image could not be removed. End the programs that run in its container, and try again.</source>
      <translation>Das Image der Installation konnte nicht entfernt werden. Beenden Sie die Programme, die in ihrem Container laufen, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <location filename="../core/diagnose/diagnose.cpp" />
      <source>No error was found in this log</source>
      <translation>In diesem Protokoll wurde kein Fehler gefunden</translation>
    </message>
    <message>
      <location filename="../core/diagnose/diagnose.cpp" />
      <source>Something may be wrong</source>
      <translation>Möglicherweise stimmt etwas nicht</translation>
    </message>
    <message>
      <location filename="../core/diagnose/diagnose.cpp" />
      <source>The cause is unknown</source>
      <translation>Die Ursache ist unbekannt</translation>
    </message>
    <message>
      <location filename="../core/diagnose/diagnose.cpp" />
      <source>Here is what went wrong</source>
      <translation>Das ist schiefgegangen</translation>
    </message>
    <message>
      <location filename="../core/diagnose/diagnose.cpp" />
      <source>A stall, a slow run or a wrong result often leaves no error in a log. If something did go wrong, verify your GPU, and look at the kernel's log too.</source>
      <translation>Ein Stillstand, ein langsamer Lauf oder ein falsches Ergebnis hinterlässt oft keinen Fehler im Protokoll. Falls doch etwas schiefging, prüfen Sie Ihre GPU und sehen Sie auch im Protokoll des Kernels nach.</translation>
    </message>
    <message>
      <location filename="../core/diagnose/logfacts.cpp" />
      <source>This machine has %1=%2.</source>
      <translation>Auf diesem Rechner gilt %1=%2.</translation>
    </message>
    <message>
      <location filename="../core/diagnose/logreader.cpp" />
      <source>%1 is an archive. Unpack it first; only gzip is read.</source>
      <translation>%1 ist ein Archiv. Entpacken Sie es zuerst; nur gzip wird gelesen.</translation>
    </message>
    <message>
      <location filename="../core/diagnose/logreader.cpp" />
      <source>%1 is a tar archive. Unpack it first.</source>
      <translation>%1 ist ein tar-Archiv. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
      <location filename="../core/diagnose/logreader.cpp" />
      <source>%1 is not a text file. Use the log itself, not a screenshot or a program.</source>
      <translation>%1 ist keine Textdatei. Geben Sie das Protokoll selbst an, kein Bildschirmfoto und kein Programm.</translation>
    </message>
    <message>
      <location filename="../core/diagnose/logreader.cpp" />
      <source>%1 is a damaged gzip file.</source>
      <translation>%1 ist eine beschädigte gzip-Datei.</translation>
    </message>
    <message>
      <location filename="../core/diagnose/programremedy.cpp" />
      <source>%1 For Ollama's service, add Environment="%2" under [Service] with the command below, and restart it. A container takes “-e %2”.</source>
      <translation>%1 Tragen Sie für den Ollama-Dienst mit dem Befehl unten Environment="%2" unter [Service] ein, und starten Sie ihn neu. Einem Container geben Sie „-e %2“ mit.</translation>
    </message>
    <message>
      <location filename="../core/diagnose/programremedy.cpp" />
      <source>%1 For Ollama, take %2 out of its service with the command below, or out of its container's options, and restart it.</source>
      <translation>%1 Entfernen Sie für Ollama %2 mit dem Befehl unten aus seinem Dienst oder aus den Optionen seines Containers, und starten Sie es neu.</translation>
    </message>
    <message>
      <location filename="../core/engine/activitywatch.cpp" />
      <source>It has printed nothing and used no CPU for %1, and may be stuck.</source>
      <translation>Der Schritt hat seit %1 nichts ausgegeben und keine CPU genutzt; er hängt möglicherweise.</translation>
    </message>
    <message>
      <location filename="../core/engine/audit.cpp" />
      <source>%1 was linked to a ROCm outside this setup.</source>
      <translation>%1 wurde gegen ein ROCm außerhalb dieser Installation gelinkt.</translation>
    </message>
    <message>
      <location filename="../core/engine/audit.cpp" />
      <source>%1 needs a library that cannot be found.</source>
      <translation>%1 benötigt eine Bibliothek, die nicht gefunden wird.</translation>
    </message>
    <message>
      <location filename="../core/engine/audit.cpp" />
      <source>%1 uses symbols that no library defines.</source>
      <translation>%1 verwendet Symbole, die keine Bibliothek definiert.</translation>
    </message>
    <message>
      <location filename="../core/engine/audit.cpp" />
      <source>%1 could not be audited, because ldd is missing, failed or took too long.</source>
      <translation>%1 ließ sich nicht prüfen, weil ldd fehlt, fehlschlug oder zu lange brauchte.</translation>
    </message>
    <message>
      <location filename="../core/engine/audit.cpp" />
      <source>%1 has GPU code for %2, but none for %3.</source>
      <translation>%1 hat GPU-Code für %2, aber keinen für %3.</translation>
    </message>
    <message>
      <location filename="../core/engine/desktop.cpp" />
      <source>Other packages are still being built.</source>
      <translation>Andere Pakete werden noch gebaut.</translation>
    </message>
    <message>
      <location filename="../core/engine/desktop.cpp" />
      <source>An install is running.</source>
      <translation>Eine Installation läuft.</translation>
    </message>
    <message>
      <location filename="../core/engine/desktop.cpp" />
      <source>The system may go to sleep during the install. Turn off automatic suspend in the power settings.</source>
      <translation>Das System kann während der Installation in den Standby wechseln. Schalten Sie den automatischen Standby in den Energieeinstellungen ab.</translation>
    </message>
    <message>
      <location filename="../core/engine/finishinstall.cpp" />
      <source>The files of %1 were removed during the install. Start it again to bring them back from the cache.</source>
      <translation>Die Dateien von %1 wurden während der Installation entfernt. Starten Sie die Installation erneut, um die Dateien aus dem Cache zurückzuholen.</translation>
    </message>
    <message>
      <location filename="../core/engine/finishinstall.cpp" />
      <source>Some of your projects stay on the earlier setup.</source>
      <translation>Einige Ihrer Projekte bleiben bei der früheren Installation.</translation>
    </message>
    <message>
      <location filename="../core/engine/finishtask.cpp" />
      <source>Verifying the update</source>
      <translation>Das Update wird geprüft</translation>
    </message>
    <message>
      <location filename="../core/engine/finishtask.cpp" />
      <source>The update is installed, but has not passed the checks, so your earlier setup stays in use. To use the update anyway: %1</source>
      <translation>Das Update ist installiert, hat die Prüfungen aber nicht bestanden. Ihre bisherige Installation bleibt daher in Verwendung. Um das Update trotzdem zu verwenden: %1</translation>
    </message>
    <message>
      <location filename="../core/engine/outofresources.cpp" />
      <source>The disk is full. Free some space, and then resume.</source>
      <translation>Der Datenträger ist voll. Schaffen Sie Platz und setzen Sie dann fort.</translation>
    </message>
    <message>
      <location filename="../core/engine/outofresources.cpp" />
      <source>It ran out of memory.</source>
      <translation>Der Arbeitsspeicher ist ausgegangen.</translation>
    </message>
    <message>
      <location filename="../core/engine/packagetask.cpp" />
      <source>The package installs %1, which is outside %2.</source>
      <translation>Das Paket installiert %1, was außerhalb von %2 liegt.</translation>
    </message>
    <message>
      <location filename="../core/engine/packagetask.cpp" />
      <source>The recipe of %1 installs nothing into ${destdir}${prefix}, so its files cannot be cached, checked or removed.</source>
      <translation>Das Rezept von %1 installiert nichts nach ${destdir}${prefix}. Seine Dateien lassen sich daher weder zwischenspeichern noch prüfen oder entfernen.</translation>
    </message>
    <message>
      <location filename="../core/engine/run.cpp" />
      <source>What was replaced is kept in %1.</source>
      <translation>Was ersetzt wurde, liegt in %1.</translation>
    </message>
    <message>
      <location filename="../core/engine/scheduler.cpp" />
      <source>All sources are downloaded. The build can continue offline.</source>
      <translation>Alle Quellen sind heruntergeladen. Der Build kann offline weiterlaufen.</translation>
    </message>
    <message>
      <location filename="../core/engine/scheduler.cpp" />
      <source>The build ran out of memory, and continues with fewer jobs: at most %1.</source>
      <translation>Dem Build ging der Arbeitsspeicher aus; er läuft mit weniger Jobs weiter: höchstens %1.</translation>
    </message>
    <message>
      <location filename="../core/fetch/cataloguefetch.cpp" />
      <source>%1 could not be downloaded: %2</source>
      <translation>%1 konnte nicht heruntergeladen werden: %2</translation>
    </message>
    <message>
      <location filename="../core/fetch/cataloguefetch.cpp" />
      <source>A catalogue can only be loaded over https, or from a file.</source>
      <translation>Ein Katalog kann nur über https oder aus einer Datei geladen werden.</translation>
    </message>
    <message>
      <location filename="../core/fetch/downloadtask.cpp" />
      <source>the server stopped sending</source>
      <translation>der Server sendet nicht mehr</translation>
    </message>
    <message>
      <location filename="../core/fetch/downloadtask.cpp" />
      <source>%1 has the SHA-256 hash %2, but the recipe expects %3.</source>
      <translation>%1 hat den SHA-256-Hash %2, das Rezept erwartet aber %3.</translation>
    </message>
    <message>
      <location filename="../core/fetch/gitsource.cpp" />
      <source>The tag %1 of %2 is at commit %3, but the recipe expects %4.</source>
      <translation>Das Tag %1 von %2 steht auf Commit %3, das Rezept erwartet aber %4.</translation>
    </message>
    <message>
      <location filename="../core/fetch/gitsource.cpp" />
      <source>The tag %1 of %2 has moved from commit %3 to %4 since it was first fetched. To accept that, delete %5.</source>
      <translation>Das Tag %1 von %2 wurde seit dem ersten Abruf von Commit %3 auf %4 verschoben. Um das zu akzeptieren, löschen Sie %5.</translation>
    </message>
    <message>
      <location filename="../core/fetch/indexsurvey.cpp" />
      <source>%1 returned status %2 for %3.</source>
      <translation>%1 antwortete mit Status %2 für %3.</translation>
    </message>
    <message>
      <location filename="../core/fetch/indexsurvey.cpp" />
      <source>%1 cannot be reached.</source>
      <translation>%1 ist nicht erreichbar.</translation>
    </message>
    <message>
      <location filename="../core/fetch/sourcetasks.cpp" />
      <source>%1 has changed since the install was planned.</source>
      <translation>%1 hat sich seit der Planung der Installation geändert.</translation>
    </message>
    <message>
      <location filename="../core/fetch/submodules.cpp" />
      <source>The list of submodules cannot be read.</source>
      <translation>Die Liste der Submodule kann nicht gelesen werden.</translation>
    </message>
    <message>
      <location filename="../core/fetch/submodules.cpp" />
      <source>The submodule %1 of %2 is at “%3”, which is not allowed.</source>
      <translation>Das Submodul %1 von %2 liegt unter „%3“, was nicht erlaubt ist.</translation>
    </message>
    <message>
      <location filename="../core/findings/apumemory.cpp" />
      <source>No integrated GPU (APU) in this machine is using the driver, so there is no memory limit to set.</source>
      <translation>Keine integrierte GPU (APU) in diesem Rechner nutzt den Treiber, daher gibt es keine Speichergrenze einzustellen.</translation>
    </message>
    <message>
      <location filename="../core/findings/apumemory.cpp" />
      <source>%1 is set in %2.</source>
      <translation>%1 ist in %2 gesetzt.</translation>
    </message>
    <message>
      <location filename="../core/findings/apumemory.cpp" />
      <source>“%1” is not a size with its unit, such as 96G.</source>
      <translation>„%1“ ist keine Größe mit Einheit wie etwa 96G.</translation>
    </message>
    <message>
      <location filename="../core/findings/apumemory.cpp" />
      <source>%1 is too little for the GPU, which needs at least %2.</source>
      <translation>%1 ist zu wenig für die GPU, die mindestens %2 benötigt.</translation>
    </message>
    <message>
      <location filename="../core/findings/apumemory.cpp" />
      <source>%1 for the GPU would leave too little for the system, which has %2. The maximum is %3.</source>
      <translation>Mit %1 für die GPU bliebe dem System, das %2 hat, zu wenig. Möglich sind höchstens %3.</translation>
    </message>
    <message>
      <location filename="../core/findings/apumemory.cpp" />
      <source>%1 The firmware reserves another %2 for the GPU; to share more, reduce that amount in the firmware settings (BIOS).</source>
      <translation>%1 Die Firmware reserviert weitere %2 für die GPU; um mehr gemeinsam zu nutzen, verringern Sie diesen Wert in den Firmware-Einstellungen (BIOS).</translation>
    </message>
    <message>
      <location filename="../core/findings/apumemory.cpp" />
      <source>On Linux %1, an integrated GPU (APU) cannot compute in shared memory, whatever the limit. Install Linux 6.10 or newer first.</source>
      <translation>Unter Linux %1 kann eine integrierte GPU (APU) nicht im gemeinsamen Speicher rechnen, egal wie hoch die Grenze ist. Installieren Sie zuerst Linux 6.10 oder neuer.</translation>
    </message>
    <message>
      <location filename="../core/findings/apumemory.cpp" />
      <source>The GPU's memory limit is already %1, so it is not changed. Use --apu-memory to choose another size.</source>
      <translation>Die Speichergrenze der GPU bleibt, da sie bereits auf %1 gesetzt ist. Mit --apu-memory geben Sie eine eigene Größe an.</translation>
    </message>
    <message>
      <location filename="../core/findings/driverfindings.cpp" />
      <source>none</source>
      <translation>keiner</translation>
    </message>
    <message>
      <location filename="../core/findings/driverfindings.cpp" />
      <source>%1, driver: %2</source>
      <translation>%1, Treiber: %2</translation>
    </message>
    <message>
      <location filename="../core/findings/driverfindings.cpp" />
      <source>Secure Boot is on, and the DKMS driver is not loaded.</source>
      <translation>Secure Boot ist aktiv, und der DKMS-Treiber ist nicht geladen.</translation>
    </message>
    <message>
      <location filename="../core/findings/driversettings.cpp" />
      <source>%1 Run: %2</source>
      <translation>%1 Führen Sie aus: %2</translation>
    </message>
    <message>
      <location filename="../core/findings/driversettings.cpp" />
      <source>“%1” is not a driver option that the assistant sets. %2</source>
      <translation>„%1“ ist keine Treiberoption, die der Assistent setzt. %2</translation>
    </message>
    <message>
      <location filename="../core/findings/driversettings.cpp" />
      <source>The driver keeps its current setting until the next restart.</source>
      <translation>Der Treiber behält seine jetzige Einstellung bis zum nächsten Neustart.</translation>
    </message>
    <message>
      <location filename="../core/findings/driversettings.cpp" />
      <source>%1 This change takes effect only after you remove that setting.</source>
      <translation>%1 Diese Änderung gilt erst, wenn Sie jene Einstellung entfernt haben.</translation>
    </message>
    <message>
      <location filename="../core/findings/driversettings.cpp" />
      <source>The firmware reserves %1 for the GPU, and current kernels use the reserved or the shared memory, whichever is larger. To gain anything, choose more than that, or reduce the reserved memory in the firmware settings (BIOS).</source>
      <translation>Die Firmware reserviert %1 für die GPU, und aktuelle Kernel nutzen den reservierten oder den gemeinsamen Speicher, je nachdem, welcher größer ist. Damit es etwas bringt, wählen Sie einen höheren Wert, oder verringern Sie den reservierten Speicher in den Firmware-Einstellungen (BIOS).</translation>
    </message>
    <message>
      <location filename="../core/findings/driversettings.cpp" />
      <source>the kernel's command line</source>
      <translation>der Kernel-Befehlszeile</translation>
    </message>
    <message>
      <location filename="../core/findings/rules.cpp" />
      <source>memory</source>
      <translation>Speicher</translation>
    </message>
    <message>
      <location filename="../core/findings/startupfindings.cpp" />
      <source>%1 It is set in %2, line %3.</source>
      <translation>%1 Die Variable wird in %2, Zeile %3, gesetzt.</translation>
    </message>
    <message>
      <location filename="../core/findings/startupfindings.cpp" />
      <source>In fish, run “%1”.</source>
      <translation>Führen Sie in fish „%1“ aus.</translation>
    </message>
    <message>
      <location filename="../core/findings/startupfindings.cpp" />
      <source>You do not own %1; edit it with “%2”.</source>
      <translation>%1 gehört nicht Ihnen; bearbeiten Sie die Datei mit „%2“.</translation>
    </message>
    <message>
      <location filename="../core/findings/steps.cpp" />
      <source>%1 Do that on the host, not in this container.</source>
      <translation>%1 Tun Sie das auf dem Host, nicht in diesem Container.</translation>
    </message>
    <message>
      <location filename="../core/inspect/gpucode.cpp" />
      <source>%1, and a part that cannot be read</source>
      <translation>%1 und ein nicht lesbarer Teil</translation>
    </message>
    <message>
      <location filename="../core/inspect/gpucode.cpp" />
      <source>unknown format</source>
      <translation>unbekanntes Format</translation>
    </message>
    <message>
      <location filename="../core/inspect/gpucode.cpp" />
      <source>its kernel packs are not installed</source>
      <translation>die zugehörigen Kernel-Packs sind nicht installiert</translation>
    </message>
    <message>
      <location filename="../core/inspect/gpucode.cpp" />
      <source>no GPU code</source>
      <translation>kein GPU-Code</translation>
    </message>
    <message>
      <location filename="../core/inspect/inspect.cpp" />
      <source>%1 is not an ordinary file.</source>
      <translation>%1 ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
      <location filename="../core/machine/sysroot.cpp" />
      <source>The recording “%1” is not a folder.</source>
      <translation>Die Aufzeichnung „%1“ ist kein Ordner.</translation>
    </message>
    <message>
      <location filename="../core/model/finding.cpp" />
      <source>Problem</source>
      <translation>Problem</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Retry with one job</source>
      <translation>Mit einem Job wiederholen</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Retry with %1 jobs</source>
      <translation>Mit %1 Jobs wiederholen</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Install %1 and retry</source>
      <translation>%1 installieren und wiederholen</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Join the %1 group</source>
      <translation>Der Gruppe %1 beitreten</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Set %1</source>
      <translation>%1 setzen</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Raise the limit</source>
      <translation>Die Grenze anheben</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Retry with %1=%2</source>
      <translation>Mit %1=%2 wiederholen</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Retry without %1</source>
      <translation>Ohne %1 wiederholen</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Rebuild this package</source>
      <translation>Dieses Paket neu bauen</translation>
    </message>
    <message>
      <location filename="../core/model/fix.cpp" />
      <source>Retry</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Install the system packages %1</source>
      <translation>Die Systempakete %1 installieren</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Add the EPEL repository and enable CodeReady Builder, which AMD's packages need</source>
      <translation>Die Paketquelle EPEL hinzufügen und CodeReady Builder aktivieren, die AMDs Pakete benötigen</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Add AMD's package repository and its signing key</source>
      <translation>AMDs Paketquelle und ihren Signaturschlüssel hinzufügen</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Run AMD's installer for %1, replacing the kernel's graphics driver</source>
      <translation>AMDs Installationsprogramm für %1 ausführen und den Grafiktreiber des Kernels ersetzen</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Run AMD's installer for %1, keeping the kernel's graphics driver</source>
      <translation>AMDs Installationsprogramm für %1 ausführen und den Grafiktreiber des Kernels behalten</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Add you to the %1 group, which takes effect at your next login</source>
      <translation>Ihr Konto zur Gruppe %1 hinzufügen, gültig ab der nächsten Anmeldung</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Let the GPU use %1 of memory, after the next restart</source>
      <translation>Die GPU ab dem nächsten Neustart %1 Speicher nutzen lassen</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Start the graphics driver with %1, after the next restart</source>
      <translation>Den Grafiktreiber ab dem nächsten Neustart mit %1 starten</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Let the GPU at %1 choose its own clocks again</source>
      <translation>Die GPU an %1 ihren Takt wieder selbst wählen lassen</translation>
    </message>
    <message>
      <location filename="../core/model/systemchange.cpp" />
      <source>Undo system change %1</source>
      <translation>Systemänderung %1 rückgängig machen</translation>
    </message>
    <message>
      <location filename="../core/model/targetname.cpp" />
      <source>“%1” is not a known GPU target. %2</source>
      <translation>„%1“ ist kein bekanntes GPU-Ziel. %2</translation>
    </message>
    <message>
      <location filename="../core/monitor/gpuprocesses.cpp" />
      <source>%1 (%2) could not be ended: %3.</source>
      <translation>%1 (%2) konnte nicht beendet werden: %3.</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>%1 MHz</source>
      <translation>%1 MHz</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>%1 %</source>
      <translation>%1 %</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>%1 °C</source>
      <translation>%1 °C</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>%1 W</source>
      <translation>%1 W</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>%1 rpm</source>
      <translation>%1 U/min</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Core clock</source>
      <translation>Kerntakt</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Memory clock</source>
      <translation>Speichertakt</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Load</source>
      <translation>Last</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Video memory</source>
      <translation>Grafikspeicher</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>System memory</source>
      <translation>Arbeitsspeicher</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Power</source>
      <translation>Leistung</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Temperature</source>
      <translation>Temperatur</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Fan</source>
      <translation>Lüfter</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Hot spot</source>
      <translation>Hotspot</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Memory temperature</source>
      <translation>Speichertemperatur</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>not reported</source>
      <translation>nicht gemeldet</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>asleep</source>
      <translation>schläft</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>idle</source>
      <translation>im Leerlauf</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>Process %1</source>
      <translation>Prozess %1</translation>
    </message>
    <message>
      <location filename="../core/monitor/readout.cpp" />
      <source>%1, and %2 of system memory</source>
      <translation>%1 und %2 Arbeitsspeicher</translation>
    </message>
    <message>
      <location filename="../core/monitor/stuckclocks.cpp" />
      <source>Core %1 MHz, memory %2 MHz, load %3 %</source>
      <translation>Kern %1 MHz, Speicher %2 MHz, Last %3 %</translation>
    </message>
    <message>
      <location filename="../core/monitor/testload.cpp" />
      <source>The driver does not offer %1 for computing.</source>
      <translation>Der Treiber stellt %1 nicht zum Rechnen bereit.</translation>
    </message>
    <message>
      <location filename="../core/monitor/testload.cpp" />
      <source>The test load could not run. %1 %2</source>
      <translation>Die Testlast konnte nicht laufen. %1 %2</translation>
    </message>
    <message>
      <location filename="../core/plan/containercommands.cpp" />
      <source>To come back to it later: %1</source>
      <translation>So kehren Sie später dorthin zurück: %1</translation>
    </message>
    <message>
      <location filename="../core/plan/containerfile.cpp" />
      <source>%1 exists already. Choose another folder.</source>
      <translation>%1 existiert bereits. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <location filename="../core/plan/imagepackage.cpp" />
      <source>Container image</source>
      <translation>Container-Image</translation>
    </message>
    <message>
      <location filename="../core/plan/plan.cpp" />
      <source>This install has no package called “%1”. %2</source>
      <translation>Diese Installation hat kein Paket namens „%1“. %2</translation>
    </message>
    <message>
      <location filename="../core/plan/plan.cpp" />
      <source>Without %1 there is nothing left to install.</source>
      <translation>Ohne %1 bleibt nichts zu installieren.</translation>
    </message>
    <message>
      <location filename="../core/plan/plan.cpp" />
      <source>Choose either distcc or icecream.</source>
      <translation>Wählen Sie entweder distcc oder icecream.</translation>
    </message>
    <message>
      <location filename="../core/plan/plan.cpp" />
      <source>The program “%1” is not installed.</source>
      <translation>Das Programm „%1“ ist nicht installiert.</translation>
    </message>
    <message>
      <location filename="../core/plan/plannedchange.cpp" />
      <source>Your version of %1 is backed up, and then overwritten.</source>
      <translation>Ihre Fassung von %1 wird gesichert und dann überschrieben.</translation>
    </message>
    <message>
      <location filename="../core/plan/plannedchange.cpp" />
      <source>%1 is removed.</source>
      <translation>%1 wird entfernt.</translation>
    </message>
    <message>
      <location filename="../core/plan/plannedchange.cpp" />
      <source>%1 %2 is removed.</source>
      <translation>%1 %2 wird entfernt.</translation>
    </message>
    <message>
      <location filename="../core/plan/plannedchange.cpp" />
      <source>Your project environment %1 will use the new setup.</source>
      <translation>Ihre Projektumgebung %1 wird die neue Installation verwenden.</translation>
    </message>
    <message>
      <location filename="../core/plan/plannedchange.cpp" />
      <source>%1 %2 is restored.</source>
      <translation>%1 %2 wird wiederhergestellt.</translation>
    </message>
    <message>
      <location filename="../core/plan/plannedchange.cpp" />
      <source>%1 %2 is replaced if the new packages need another version.</source>
      <translation>%1 %2 wird ersetzt, falls die neuen Pakete eine andere Version benötigen.</translation>
    </message>
    <message>
      <location filename="../core/plan/plannedchange.cpp" />
      <source>%1 %2 is replaced by another build.</source>
      <translation>%1 %2 wird durch einen anderen Build ersetzt.</translation>
    </message>
    <message>
      <location filename="../core/plan/plannedchange.cpp" />
      <source>%1 %2 is replaced by %3.</source>
      <translation>%1 %2 wird durch %3 ersetzt.</translation>
    </message>
    <message>
      <location filename="../core/plan/recipeplan.cpp" />
      <source>%1 is a folder. A local source must be a tar archive.</source>
      <translation>%1 ist ein Ordner. Eine lokale Quelle muss ein tar-Archiv sein.</translation>
    </message>
    <message>
      <location filename="../core/plan/recipeplan.cpp" />
      <source>%1 must be built for a specific GPU, and this machine has no AMD GPU. Name one, as in --targets gfx1012.</source>
      <translation>%1 muss für eine bestimmte GPU gebaut werden, und dieser Rechner hat keine AMD-GPU. Geben Sie eine an, etwa --targets gfx1012.</translation>
    </message>
    <message>
      <location filename="../core/plan/recipeplan.cpp" />
      <source>%1 needs a Python environment. Add “python” to its needs.</source>
      <translation>%1 braucht eine Python-Umgebung. Fügen Sie „python“ im Rezept unter „needs“ hinzu.</translation>
    </message>
    <message>
      <location filename="../core/plan/recipeplan.cpp" />
      <source>%1 can be built only for a setup with an environment of its own.</source>
      <translation>%1 kann nur für eine Installation mit eigener Umgebung gebaut werden.</translation>
    </message>
    <message>
      <location filename="../core/plan/recipeplan.cpp" />
      <source>This install has no source called “%1”. %2</source>
      <translation>Diese Installation hat keine Quelle namens „%1“. %2</translation>
    </message>
    <message>
      <location filename="../core/plan/runtimeneeds.cpp" />
      <source>This system lacks %1.</source>
      <translation>Auf diesem System fehlt %1.</translation>
    </message>
    <message>
      <location filename="../core/plan/runtimeneeds.cpp" />
      <source>Triton and torch.compile will not work; the rest of PyTorch is configured to run without them.</source>
      <translation>Triton und torch.compile werden nicht funktionieren; der Rest von PyTorch ist so eingestellt, dass er ohne sie auskommt.</translation>
    </message>
    <message>
      <location filename="../core/plan/runtimeneeds.cpp" />
      <source>HIP programs cannot be compiled.</source>
      <translation>HIP-Programme können nicht kompiliert werden.</translation>
    </message>
    <message>
      <location filename="../core/plan/runtimeneeds.cpp" />
      <source>ROCm's libraries may fail to load.</source>
      <translation>Die Bibliotheken von ROCm lassen sich möglicherweise nicht laden.</translation>
    </message>
    <message>
      <location filename="../core/plan/runtimeneeds.cpp" />
      <source>Once that is installed, repair the setup.</source>
      <translation>Reparieren Sie die Installation, sobald das nachinstalliert ist.</translation>
    </message>
    <message>
      <location filename="../core/plan/systempackage.cpp" />
      <source>System changes</source>
      <translation>Systemänderungen</translation>
    </message>
    <message>
      <location filename="../core/plan/systempackage.cpp" />
      <source>Changes to the system cannot be skipped.</source>
      <translation>Änderungen am System können nicht übersprungen werden.</translation>
    </message>
    <message>
      <location filename="../core/plan/systempackage.cpp" />
      <source>This run makes no system changes, so the GPU's memory limit is not changed.</source>
      <translation>Dieser Lauf ändert nichts am System, daher bleibt die Speichergrenze der GPU unverändert.</translation>
    </message>
    <message>
      <location filename="../core/plan/systempackage.cpp" />
      <source>A recipe cannot be called “%1”.</source>
      <translation>Ein Rezept darf nicht „%1“ heißen.</translation>
    </message>
    <message>
      <location filename="../core/planner/addonplan.cpp" />
      <source>%1 needs %2, which %3 does not have for this GPU.</source>
      <translation>%1 braucht %2, was %3 für diese GPU nicht hat.</translation>
    </message>
    <message>
      <location filename="../core/planner/applicationplan.cpp" />
      <source>%1 %2 is the newest version that has a recipe.</source>
      <translation>%1 %2 ist die neueste Version, für die es ein Rezept gibt.</translation>
    </message>
    <message>
      <location filename="../core/planner/applicationplan.cpp" />
      <source>%1 cannot be installed: no release of ROCm and PyTorch for this GPU meets its requirements.</source>
      <translation>%1 lässt sich nicht installieren: Keine Version von ROCm und PyTorch für diese GPU erfüllt seine Anforderungen.</translation>
    </message>
    <message>
      <location filename="../core/planner/applicationplan.cpp" />
      <source>The current version of %1 is kept, so you can go back to it. Your models, outputs and plug-ins are not touched.</source>
      <translation>Die jetzige Version von %1 bleibt erhalten, damit Sie zurückkehren können. Ihre Modelle, Ergebnisse und Plug-ins bleiben unverändert.</translation>
    </message>
    <message>
      <location filename="../core/planner/changeplan.cpp" />
      <source>%1 has no component or add-on “%2”. %3</source>
      <translation>%1 hat keine Komponente und keine Erweiterung „%2“. %3</translation>
    </message>
    <message>
      <location filename="../core/planner/changeplan.cpp" />
      <source>%1 is part of the base install, and cannot be removed separately.</source>
      <translation>%1 gehört zur Basisinstallation und kann nicht einzeln entfernt werden.</translation>
    </message>
    <message>
      <location filename="../core/planner/changeplan.cpp" />
      <source>%1 is needed by %2, which would have to be removed too.</source>
      <translation>%1 wird von %2 gebraucht, was ebenfalls entfernt werden müsste.</translation>
    </message>
    <message>
      <location filename="../core/planner/changeplan.cpp" />
      <source>%1 cannot be added to this setup: %2 does not offer it for this GPU, or not separately.</source>
      <translation>%1 kann dieser Installation nicht hinzugefügt werden: %2 bietet es für diese GPU nicht oder nicht einzeln an.</translation>
    </message>
    <message>
      <location filename="../core/planner/changeplan.cpp" />
      <source>Removing %1</source>
      <translation>%1 entfernen</translation>
    </message>
    <message>
      <location filename="../core/planner/changeplan.cpp" />
      <source>%1 stays installed in %2.</source>
      <translation>%1 bleibt in %2 installiert.</translation>
    </message>
    <message>
      <location filename="../core/planner/changes.cpp" />
      <source>Continuing would overwrite %1, which you wrote or edited. Repair the setup instead: a repair asks first, and keeps a copy.</source>
      <translation>Das Fortsetzen würde %1 überschreiben, das Sie angelegt oder bearbeitet haben. Reparieren Sie stattdessen die Installation: Dabei wird zuerst gefragt und eine Kopie aufbewahrt.</translation>
    </message>
    <message>
      <location filename="../core/planner/environmentplan.cpp" />
      <source>%1 has Python %2, but PyTorch for this GPU exists only for Python %3. Nothing was changed. Make a new setup or environment instead.</source>
      <translation>%1 hat Python %2, aber PyTorch für diese GPU gibt es nur für Python %3. Nichts wurde geändert. Legen Sie stattdessen eine neue Installation oder Umgebung an.</translation>
    </message>
    <message>
      <location filename="../core/planner/environmentplan.cpp" />
      <source>There is no prebuilt PyTorch for this GPU to install into %1. Make a new setup instead.</source>
      <translation>Für diese GPU gibt es kein fertiges PyTorch, daher lässt sich keines in %1 installieren. Legen Sie stattdessen eine neue Installation an.</translation>
    </message>
    <message>
      <location filename="../core/planner/environmentplan.cpp" />
      <source>%1 is a setup. Repair it instead.</source>
      <translation>%1 ist eine Installation. Reparieren Sie sie stattdessen.</translation>
    </message>
    <message>
      <location filename="../core/planner/imageplan.cpp" />
      <source>%1 cannot go into this image. Leave it out.</source>
      <translation>%1 kann nicht in dieses Image aufgenommen werden. Lassen Sie es weg.</translation>
    </message>
    <message>
      <location filename="../core/planner/imageplan.cpp" />
      <source>%1 has to be built, so it can go only into the image of a build from source.</source>
      <translation>%1 muss gebaut werden und kann daher nur in das Image eines Builds aus dem Quellcode aufgenommen werden.</translation>
    </message>
    <message>
      <location filename="../core/planner/importplan.cpp" />
      <source>It works only in the folder that it was built for, %1.</source>
      <translation>Der Build funktioniert nur in dem Ordner, für den er erstellt wurde: %1.</translation>
    </message>
    <message>
      <location filename="../core/planner/importplan.cpp" />
      <source>It was built for %1, not for %2.</source>
      <translation>Der Build wurde für %1 erstellt, nicht für %2.</translation>
    </message>
    <message>
      <location filename="../core/planner/importplan.cpp" />
      <source>%1 is not an exported build, or it is damaged.</source>
      <translation>%1 ist kein exportierter Build oder ist beschädigt.</translation>
    </message>
    <message>
      <location filename="../core/planner/importplan.cpp" />
      <source>%1 was exported by a newer release. Update the assistant.</source>
      <translation>%1 wurde von einer neueren Version exportiert. Aktualisieren Sie den Assistenten.</translation>
    </message>
    <message>
      <location filename="../core/planner/importplan.cpp" />
      <source>%1 does not fit this machine.</source>
      <translation>%1 passt nicht zu diesem Rechner.</translation>
    </message>
    <message>
      <location filename="../core/planner/installplan.cpp" />
      <source>%1 cannot be used, because search paths cannot contain a colon or a control character.</source>
      <translation>%1 kann nicht verwendet werden, da Suchpfade weder Doppelpunkte noch Steuerzeichen enthalten dürfen.</translation>
    </message>
    <message>
      <location filename="../core/planner/installplan.cpp" />
      <source>%1 is inside the assistant's cache, which may be emptied at any time.</source>
      <translation>%1 liegt im Cache des Assistenten, der jederzeit geleert werden kann.</translation>
    </message>
    <message>
      <location filename="../core/planner/installplan.cpp" />
      <source>Only wheels can be downloaded without installing them. A build can fetch all of its sources first, with --download-first.</source>
      <translation>Nur Wheels lassen sich herunterladen, ohne sie zu installieren. Ein Build kann mit --download-first zuerst alle Quellen holen.</translation>
    </message>
    <message>
      <location filename="../core/planner/installplan.cpp" />
      <source>Downloading without installing needs a separate folder with nothing installed in it.</source>
      <translation>Das Herunterladen ohne Installieren braucht einen eigenen Ordner, in dem nichts installiert ist.</translation>
    </message>
    <message>
      <location filename="../core/planner/installplan.cpp" />
      <source>The container can see only %1 and the folders that you share with it. Those, and its own home folder, are kept when it stops.</source>
      <translation>Von Ihren Dateien sieht der Container nur %1 und die Ordner, die Sie ihm freigeben. Diese und sein eigener persönlicher Ordner bleiben erhalten, wenn er endet.</translation>
    </message>
    <message>
      <location filename="../core/planner/portability.cpp" />
      <source>It needs the library %1, which is not installed.</source>
      <translation>Der Build benötigt die Bibliothek %1, die nicht installiert ist.</translation>
    </message>
    <message>
      <location filename="../core/planner/portability.cpp" />
      <source>It needs glibc %1, and this machine has %2.</source>
      <translation>Der Build benötigt glibc %1, dieser Rechner hat %2.</translation>
    </message>
    <message>
      <location filename="../core/planner/portability.cpp" />
      <source>It needs a newer %1, one that has %2.</source>
      <translation>Der Build benötigt eine neuere Version von %1, die %2 enthält.</translation>
    </message>
    <message>
      <location filename="../core/planner/portability.cpp" />
      <source>It was built for %1 processors, and this machine is %2.</source>
      <translation>Der Build wurde für %1-CPUs erstellt, dieser Rechner hat die Architektur %2.</translation>
    </message>
    <message>
      <location filename="../core/planner/portability.cpp" />
      <source>It was compiled for a CPU with %1, which this one lacks.</source>
      <translation>Der Build wurde für eine CPU mit %1 kompiliert, was dieser CPU fehlt.</translation>
    </message>
    <message>
      <location filename="../core/planner/portability.cpp" />
      <source>Its Python packages need %1, which is not installed.</source>
      <translation>Seine Python-Pakete benötigen %1, das nicht installiert ist.</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>%1 is not a virtual or conda environment with a Python in it.</source>
      <translation>%1 ist keine virtuelle oder conda-Umgebung, die ein Python enthält.</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>%1 has Python %2, not %3.</source>
      <translation>%1 hat Python %2, nicht %3.</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>“%1” is not an https, http or file address.</source>
      <translation>„%1“ ist keine https-, http- oder file-Adresse.</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>Packages, recipes and local sources cannot be added to %1.</source>
      <translation>Pakete, Rezepte und lokale Quellen können nicht zu %1 hinzugefügt werden.</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>--base applies only to source builds, and %1 is not one.</source>
      <translation>--base gilt nur für Builds aus dem Quellcode; %1 ist keiner.</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>--build-in applies only to source builds, and %1 is not one.</source>
      <translation>--build-in gilt nur für Builds aus dem Quellcode; %1 ist keiner.</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>A package index or Python environment can be chosen only for wheels, and %1 does not use wheels.</source>
      <translation>Ein Paketindex oder eine Python-Umgebung lässt sich nur für Wheels wählen; %1 verwendet keine.</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>DKMS and use cases are for amdgpu-install, which %1 does not use.</source>
      <translation>DKMS und Anwendungsfälle gelten für amdgpu-install; %1 verwendet es nicht.</translation>
    </message>
    <message>
      <location filename="../core/planner/requestrules.cpp" />
      <source>%1 contains no recipes.</source>
      <translation>%1 enthält keine Rezepte.</translation>
    </message>
    <message>
      <location filename="../core/planner/restoring.cpp" />
      <source>%1 has restore points 1 to %2, but not %3.</source>
      <translation>%1 hat die Wiederherstellungspunkte 1 bis %2, aber nicht %3.</translation>
    </message>
    <message>
      <location filename="../core/planner/storedplan.cpp" />
      <source>The saved plan for %1 is missing. Install into that folder again.</source>
      <translation>Der gespeicherte Plan für %1 fehlt. Installieren Sie erneut in diesen Ordner.</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>The package index has nothing newer than %1 for this GPU, so the setup is unchanged.</source>
      <translation>Für diese GPU hat der Paketindex nichts Neueres als %1, daher bleibt die Installation unverändert.</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>%1 is the newest in the catalogue of %2. “rocm-assistant recommend --refresh” looks for later ones.</source>
      <translation>%1 ist die neueste Version im Katalog vom %2. „rocm-assistant recommend --refresh“ sucht nach späteren.</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>Not carried over, because their recipes are not found: %1.</source>
      <translation>Nicht übernommen, weil ihre Rezepte nicht gefunden wurden: %1.</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>Not carried over, because they keep no list of their files: %1.</source>
      <translation>Nicht übernommen, weil sie keine Liste ihrer Dateien führen: %1.</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>Your own Python packages</source>
      <translation>Ihre eigenen Python-Pakete</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>Your own packages are carried over if they are compatible with the new release: %1.</source>
      <translation>Ihre eigenen Pakete werden übernommen, soweit sie zur neuen Version passen: %1.</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>%1 So that project stays on the earlier setup.</source>
      <translation>%1 Dieses Projekt bleibt daher bei der früheren Installation.</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>%1 was built from your own recipes. Install them again to update it.</source>
      <translation>%1 wurde aus Ihren eigenen Rezepten gebaut. Installieren Sie diese zum Aktualisieren erneut.</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>An update goes into a new folder, and leaves %1 as it is.</source>
      <translation>Ein Update kommt in einen neuen Ordner und lässt %1 unverändert.</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>Not carried over, because ROCm %1 does not have them for this GPU: %2.</source>
      <translation>Nicht übernommen, weil ROCm %1 sie für diese GPU nicht hat: %2.</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>The update becomes your current setup only after it passes the checks.</source>
      <translation>Das Update wird erst nach bestandener Prüfung zu Ihrer aktuellen Installation.</translation>
    </message>
    <message>
      <location filename="../core/planner/updateplan.cpp" />
      <source>This machine has no AMD GPU, so the update becomes your current setup without being checked.</source>
      <translation>Dieser Rechner hat keine AMD-GPU, daher wird das Update ohne Prüfung zu Ihrer aktuellen Installation.</translation>
    </message>
    <message>
      <location filename="../core/process/commandtask.cpp" />
      <source>%1 was ended by signal %2 (%3).</source>
      <translation>%1 wurde durch Signal %2 (%3) beendet.</translation>
    </message>
    <message>
      <location filename="../core/process/commandtask.cpp" />
      <source>%1 failed with exit status %2.</source>
      <translation>%1 ist mit Exit-Status %2 fehlgeschlagen.</translation>
    </message>
    <message>
      <location filename="../core/process/filelock.cpp" />
      <source>Another process is using %1.</source>
      <translation>Ein anderer Prozess verwendet %1.</translation>
    </message>
    <message>
      <location filename="../core/process/task.cpp" />
      <source>It was cancelled.</source>
      <translation>Der Vorgang wurde abgebrochen.</translation>
    </message>
    <message>
      <location filename="../core/projects/projectenvironment.cpp" />
      <source>Only a finished setup of Python packages can be shared with a project.</source>
      <translation>Nur eine fertige Installation von Python-Paketen kann mit einem Projekt geteilt werden.</translation>
    </message>
    <message>
      <location filename="../core/projects/projectenvironment.cpp" />
      <source>The environment could not be created.</source>
      <translation>Die Umgebung konnte nicht erstellt werden.</translation>
    </message>
    <message>
      <location filename="../core/recipes/application.cpp" />
      <source>it needs at least one argument.</source>
      <translation>es braucht mindestens ein Argument.</translation>
    </message>
    <message>
      <location filename="../core/recipes/application.cpp" />
      <source>a path must stay inside its folder.</source>
      <translation>ein Pfad muss in seinem Ordner bleiben.</translation>
    </message>
    <message>
      <location filename="../core/recipes/application.cpp" />
      <source>a path that starts with /</source>
      <translation>ein Pfad, der mit / beginnt</translation>
    </message>
    <message>
      <location filename="../core/recipes/application.cpp" />
      <source>the name of a module</source>
      <translation>der Name eines Moduls</translation>
    </message>
    <message>
      <location filename="../core/recipes/application.cpp" />
      <source>a server needs a port, and ${port} in its command. Any other program needs ${input}.</source>
      <translation>ein Server braucht einen Port und ${port} in seinem Befehl. Jedes andere Programm braucht ${input}.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipe.cpp" />
      <source>recipe tested with these sources</source>
      <translation>Rezept mit diesen Quellen getestet</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipe.cpp" />
      <source>recipe tested only with substitute sources</source>
      <translation>Rezept nur mit Ersatzquellen getestet</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipe.cpp" />
      <source>recipe tested only as far as configuring</source>
      <translation>Rezept nur bis zum Konfigurieren getestet</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipe.cpp" />
      <source>recipe checked against the build files, but never built</source>
      <translation>Rezept mit den Build-Dateien abgeglichen, aber nie gebaut</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipe.cpp" />
      <source>recipe not tested by this project</source>
      <translation>Rezept von diesem Projekt nicht getestet</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipe.cpp" />
      <source>%1 The recipe file is %2.</source>
      <translation>%1 Die Rezeptdatei ist %2.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipebook.cpp" />
      <source>%1 is a file. Name the folder that holds the recipes.</source>
      <translation>%1 ist eine Datei. Nennen Sie den Ordner, der die Rezepte enthält.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipebook.cpp" />
      <source>The recipe folder %1 does not exist.</source>
      <translation>Der Rezeptordner %1 existiert nicht.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipebook.cpp" />
      <source>The recipe folder %1 contains no .toml file.</source>
      <translation>Der Rezeptordner %1 enthält keine .toml-Datei.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipebook.cpp" />
      <source>%1 extends “%2”, but there is no such recipe. %3</source>
      <translation>%1 erweitert „%2“, doch dieses Rezept gibt es nicht. %3</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipebook.cpp" />
      <source>%1 and %2 both define “%3”.</source>
      <translation>%1 und %2 definieren beide „%3“.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>up to 64 letters, digits and _ . + -</source>
      <translation>bis zu 64 Buchstaben, Ziffern und _ . + -</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>“%1” is not a name with versions.</source>
      <translation>„%1“ ist kein Name mit Versionen.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>a source needs one of “urls”, “git” and “pip”.</source>
      <translation>eine Quelle benötigt entweder „urls“, „git“ oder „pip“.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>an archive needs its SHA-256.</source>
      <translation>ein Archiv benötigt seinen SHA-256-Hash.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>only a source with “urls” has one.</source>
      <translation>das gibt es nur bei einer Quelle mit „urls“.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>a git source needs a tag or a commit.</source>
      <translation>eine git-Quelle benötigt ein Tag oder einen Commit.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>only a git source has this.</source>
      <translation>das gibt es nur bei einer git-Quelle.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>a path must stay inside the source.</source>
      <translation>ein Pfad muss innerhalb der Quelle bleiben.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>64 hexadecimal digits</source>
      <translation>64 Hexadezimalziffern</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>the address of a repository</source>
      <translation>die Adresse eines Repositorys</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>the name of a tag</source>
      <translation>der Name eines Tags</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>40 hexadecimal digits</source>
      <translation>40 Hexadezimalziffern</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>use lower-case letters, digits and _ for its name.</source>
      <translation>verwenden Sie für den Namen Kleinbuchstaben, Ziffern und _.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>a target such as gfx1012</source>
      <translation>ein Ziel wie gfx1012</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>a rule needs “any_target”, “every_target” or “with”.</source>
      <translation>eine Regel benötigt „any_target“, „every_target“ oder „with“.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>a rule with “with” cannot add packages to the install.</source>
      <translation>eine Regel mit „with“ kann der Installation keine Pakete hinzufügen.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>${%1} is not a variable; write $${%1} for the literal text. %2</source>
      <translation>${%1} ist keine Variable; schreiben Sie $${%1} für genau diesen Text. %2</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>the “commands” system takes no options.</source>
      <translation>das System „commands“ akzeptiert keine Optionen.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>the “pip” system needs these, and no other takes them.</source>
      <translation>das System „pip“ braucht diese, und kein anderes nimmt sie an.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>“pip” builds nothing, so it takes no sources, patches, options, or commands but “install”.</source>
      <translation>„pip“ baut nichts und nimmt daher keine Quellen, Patches, Optionen und außer „install“ keine Befehle an.</translation>
    </message>
    <message>
      <location filename="../core/recipes/recipeparser.cpp" />
      <source>the “wheels” system needs a source with “pip”.</source>
      <translation>das System „wheels“ benötigt eine Quelle mit „pip“.</translation>
    </message>
    <message>
      <location filename="../core/recipes/selection.cpp" />
      <source>%1 is part of a dependency cycle: %2.</source>
      <translation>%1 ist Teil einer zyklischen Abhängigkeit: %2.</translation>
    </message>
    <message>
      <location filename="../core/recipes/selection.cpp" />
      <source>There is no recipe called “%1”. %2</source>
      <translation>Es gibt kein Rezept namens „%1“. %2</translation>
    </message>
    <message>
      <location filename="../core/recipes/selection.cpp" />
      <source>%1 needs “%2”, but there is no such recipe. %3</source>
      <translation>%1 benötigt „%2“, doch dieses Rezept gibt es nicht. %3</translation>
    </message>
    <message>
      <location filename="../core/recipes/selection.cpp" />
      <source>%1 does not support %2. %3</source>
      <translation>%1 unterstützt %2 nicht. %3</translation>
    </message>
    <message>
      <location filename="../core/recipes/targetset.cpp" />
      <source>“%1” is not a target such as gfx1012 or gfx103*.</source>
      <translation>„%1“ ist kein Ziel wie gfx1012 oder gfx103*.</translation>
    </message>
    <message>
      <location filename="../core/root/changemaker.cpp" />
      <source>This system is not managed by %1.</source>
      <translation>Dieses System wird nicht von %1 verwaltet.</translation>
    </message>
    <message>
      <location filename="../core/root/changemaker.cpp" />
      <source>System change %1 was made by another user.</source>
      <translation>Systemänderung %1 stammt von einem anderen Benutzer.</translation>
    </message>
    <message>
      <location filename="../core/root/changemaker.cpp" />
      <source>Undo system change %1 first.</source>
      <translation>Machen Sie zuerst Systemänderung %1 rückgängig.</translation>
    </message>
    <message>
      <location filename="../core/root/packagetool.cpp" />
      <source>Another program is still using the package manager (%1). Try again when it has finished.</source>
      <translation>Ein anderes Programm verwendet noch die Paketverwaltung (%1). Versuchen Sie es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
      <location filename="../core/root/packagetool.cpp" />
      <source>The change was refused, because packages conflict: %1</source>
      <translation>Die Änderung wurde abgelehnt, weil Pakete in Konflikt stehen: %1</translation>
    </message>
    <message>
      <location filename="../core/root/packagetool.cpp" />
      <source>The change was refused, because a package is not signed with a key that this system trusts.</source>
      <translation>Die Änderung wurde abgelehnt, weil ein Paket nicht mit einem Schlüssel signiert ist, dem dieses System vertraut.</translation>
    </message>
    <message>
      <location filename="../core/root/packagetool.cpp" />
      <source>The system's list of packages is out of date. Update the whole system, then try again.</source>
      <translation>Die Paketliste des Systems ist veraltet. Aktualisieren Sie das ganze System, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
      <location filename="../core/root/packagetool.cpp" />
      <source>The change was refused, because it would remove other packages: %1</source>
      <translation>Die Änderung wurde abgelehnt, da sie andere Pakete entfernen würde: %1</translation>
    </message>
    <message>
      <location filename="../core/routes/container/containerroute.cpp" />
      <source>Python environment</source>
      <translation>Python-Umgebung</translation>
    </message>
    <message>
      <location filename="../core/routes/container/containerroute.cpp" />
      <source>The catalogue does not say where its Python is.</source>
      <translation>Der Katalog gibt nicht an, wo das Python des Images liegt.</translation>
    </message>
    <message>
      <location filename="../core/routes/container/containerroute.cpp" />
      <source>It runs in a container. Its image is made by a third party, not by AMD.</source>
      <translation>Diese Variante läuft in einem Container. Das Image stammt von Dritten, nicht von AMD.</translation>
    </message>
    <message>
      <location filename="../core/routes/container/containerroute.cpp" />
      <source>The image comes from a third party, and neither AMD nor this assistant has checked it. Its programs can use your GPU and your network.</source>
      <translation>Das Image stammt von Dritten, und weder AMD noch dieser Assistent hat es geprüft. Seine Programme können Ihre GPU und Ihr Netzwerk nutzen.</translation>
    </message>
    <message>
      <location filename="../core/routes/route.cpp" />
      <source>It is available only for x86-64 processors.</source>
      <translation>Diese Variante gibt es nur für x86-64-CPUs.</translation>
    </message>
    <message>
      <location filename="../core/routes/route.cpp" />
      <source>It needs a container of its own, which cannot be started from inside this %1 container. Run the assistant on the host.</source>
      <translation>Diese Variante benötigt einen eigenen Container, der sich aus diesem %1-Container heraus nicht starten lässt. Führen Sie den Assistenten auf dem Host aus.</translation>
    </message>
    <message>
      <location filename="../core/routes/route.cpp" />
      <source>It needs Podman or Docker. Install one of them first.</source>
      <translation>Diese Variante benötigt Podman oder Docker. Installieren Sie zuerst eines davon.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/readymade.cpp" />
      <source>%1 contains no ROCm to build on. AMD's packages are in /opt/rocm, and a distribution's in /usr.</source>
      <translation>%1 enthält kein ROCm, auf dem sich bauen ließe. AMDs Pakete liegen in /opt/rocm, die einer Distribution in /usr.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/readymade.cpp" />
      <source>%1 contains ROCm %2, but these recipes are for ROCm %3.</source>
      <translation>%1 enthält ROCm %2, diese Rezepte sind aber für ROCm %3.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/readymade.cpp" />
      <source>The ROCm in %1 lacks its compiler. Install your distribution's hipcc package, and the development packages of ROCm's libraries.</source>
      <translation>Dem ROCm in %1 fehlt sein Compiler. Installieren Sie das Paket hipcc Ihrer Distribution und die Entwicklungspakete der ROCm-Bibliotheken.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/readymade.cpp" />
      <source>These come from %1, which has to stay in place: %2.</source>
      <translation>Diese Pakete stammen aus %1, das an seinem Platz bleiben muss: %2.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/readymade.cpp" />
      <source>These are rebuilt, because the installed versions do not support the GPU: %1.</source>
      <translation>Diese Pakete werden neu gebaut, da die installierten Versionen die GPU nicht unterstützen: %1.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourcefit.cpp" />
      <source>This system is read-only, so the build tools go into the container.</source>
      <translation>Dieses System ist schreibgeschützt, daher kommen die Build-Werkzeuge in den Container.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourcefit.cpp" />
      <source>This system's GCC %1 is newer than any version known to build this ROCm.</source>
      <translation>GCC %1 auf diesem System ist neuer als jede Version, mit der dieses ROCm bisher gebaut wurde.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceimage.cpp" />
      <source>An image cannot be built on top of a ROCm installed on this machine.</source>
      <translation>Ein Image kann nicht auf einem ROCm dieses Rechners aufbauen.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceimage.cpp" />
      <source>The catalogue names no image to build it in.</source>
      <translation>Der Katalog nennt kein Image, in dem diese Variante gebaut werden kann.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceplan.cpp" />
      <source>ROCm's build scripts cannot handle the path %1. Choose one with only letters, digits and . _ + - in it.</source>
      <translation>Die Build-Skripte von ROCm kommen mit dem Pfad %1 nicht zurecht. Wählen Sie einen, der nur Buchstaben, Ziffern und . _ + - enthält.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceplan.cpp" />
      <source>%1 was built for Python %2, which is no longer installed. Install that version and repair again, or install into that folder again to build for another version.</source>
      <translation>%1 wurde für Python %2 gebaut, das nicht mehr vorhanden ist. Installieren Sie diese Version und reparieren Sie erneut, oder installieren Sie erneut in diesen Ordner, um für eine andere zu bauen.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>This build needs Python %1. Install it, for example with “uv python install %2”.</source>
      <translation>Dieser Build benötigt Python %1. Installieren Sie es, etwa mit „uv python install %2“.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>A build in a container cannot compile on other machines.</source>
      <translation>Ein Build in einem Container kann nicht auf anderen Rechnern kompilieren.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>A build cannot be installed into the ROCm that it builds on.</source>
      <translation>Ein Build kann nicht in das ROCm installiert werden, auf dem er aufbaut.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>It builds on ROCm %1, which is not installed.</source>
      <translation>Diese Variante baut auf ROCm %1 auf, das nicht installiert ist.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>A build in a container cannot use a ROCm installed on this machine.</source>
      <translation>Ein Build in einem Container kann kein auf diesem Rechner installiertes ROCm verwenden.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>It is compiled for %1 in a container, and runs there too.</source>
      <translation>Diese Variante wird in einem Container für %1 kompiliert und läuft auch dort.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>It is compiled on this machine, for %1.</source>
      <translation>Diese Variante wird auf diesem Rechner für %1 kompiliert.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>It uses the ROCm in %1, and compiles only what that lacks for %2.</source>
      <translation>Diese Variante nutzt das ROCm in %1 und kompiliert nur, was diesem für %2 fehlt.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>It needs no prebuilt ROCm package.</source>
      <translation>Ein fertiges ROCm-Paket ist nicht nötig.</translation>
    </message>
    <message>
      <location filename="../core/routes/source/sourceroute.cpp" />
      <source>Your processor and %1 of memory allow %2 jobs at once.</source>
      <translation>Ihre CPU und %1 Arbeitsspeicher erlauben %2 Jobs gleichzeitig.</translation>
    </message>
    <message>
      <location filename="../core/routes/system/systemchanges.cpp" />
      <source>“%1” is not a use case that the assistant installs. %2</source>
      <translation>„%1“ ist kein Anwendungsfall, den der Assistent installiert. %2</translation>
    </message>
    <message>
      <location filename="../core/routes/system/systemroute.cpp" />
      <source>No base image is known for %1.</source>
      <translation>Für %1 ist kein Basis-Image bekannt.</translation>
    </message>
    <message>
      <location filename="../core/routes/system/systemroute.cpp" />
      <source>This system is read-only, so individual packages cannot be installed.</source>
      <translation>Dieses System ist schreibgeschützt, daher lassen sich keine einzelnen Pakete installieren.</translation>
    </message>
    <message>
      <location filename="../core/routes/system/systemroute.cpp" />
      <source>%1 keeps it up to date, for all users.</source>
      <translation>%1 hält diese Variante für alle Benutzer aktuell.</translation>
    </message>
    <message>
      <location filename="../core/routes/wheels/pythonenvironment.cpp" />
      <source>These packages need Python %1. Install it, or install uv or conda, which can fetch it.</source>
      <translation>Diese Pakete benötigen Python %1. Installieren Sie es, oder installieren Sie uv oder conda, die es holen können.</translation>
    </message>
    <message>
      <location filename="../core/routes/wheels/wheelplan.cpp" />
      <source>PyTorch and ROCm</source>
      <translation>PyTorch und ROCm</translation>
    </message>
    <message>
      <location filename="../core/routes/wheels/wheelplan.cpp" />
      <source>%1 of this release is already in the cache, and will not be downloaded again.</source>
      <translation>%1 dieser Version liegen im Cache und werden nicht erneut heruntergeladen.</translation>
    </message>
    <message>
      <location filename="../core/routes/wheels/wheelroute.cpp" />
      <source>%1 contains %2, not the versions that you asked for. Choose another folder.</source>
      <translation>%1 enthält %2, nicht die von Ihnen genannten Versionen. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <location filename="../core/routes/wheels/wheelroute.cpp" />
      <source>Its ROCm comes only as part of PyTorch, which you did not select.</source>
      <translation>Bei dieser Variante gibt es ROCm nur als Teil von PyTorch, das Sie nicht ausgewählt haben.</translation>
    </message>
    <message>
      <location filename="../core/routes/wheels/wheelroute.cpp" />
      <source>It changes every night, and nobody tests it on every GPU.</source>
      <translation>Diese Variante ändert sich jede Nacht, und niemand testet sie auf jeder GPU.</translation>
    </message>
    <message>
      <location filename="../core/routes/wheels/wheelroute.cpp" />
      <source>It installs all of ROCm into one folder, with nothing to compile.</source>
      <translation>Diese Variante installiert das ganze ROCm in einen Ordner, ohne Kompilieren.</translation>
    </message>
    <message>
      <location filename="../core/routes/wheels/wheelroute.cpp" />
      <source>It installs all of ROCm into one folder, and works with your Python %1.</source>
      <translation>Diese Variante installiert das ganze ROCm in einen Ordner und funktioniert mit Ihrem Python %1.</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>%1 of %2 packages done</source>
      <translation>%1 von %2 Paketen fertig</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>%1 has failed; the rest continues: %2</source>
      <translation>%1 ist fehlgeschlagen; der Rest läuft weiter: %2</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Installing: %1</source>
      <translation>Installation läuft: %1</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Starting</source>
      <translation>Wird gestartet</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Paused: %1</source>
      <translation>Pausiert: %1</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Stopping</source>
      <translation>Wird gestoppt</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Downloaded, and ready to install or export</source>
      <translation>Heruntergeladen und bereit zum Installieren oder Exportieren</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Installed, without what was skipped</source>
      <translation>Installiert, ohne die übersprungenen Pakete</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Installed, but without some optional parts</source>
      <translation>Installiert, aber ohne einige optionale Teile</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Failed: %1</source>
      <translation>Fehlgeschlagen: %1</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Could not start</source>
      <translation>Start fehlgeschlagen</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Stopped: %1</source>
      <translation>Gestoppt: %1</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Interrupted: %1</source>
      <translation>Unterbrochen: %1</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Paused</source>
      <translation>Pausiert</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Not started</source>
      <translation>Nicht gestartet</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Needs password</source>
      <translation>Passwort nötig</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Downloading</source>
      <translation>Herunterladen</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Unpacking</source>
      <translation>Entpacken</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Configuring</source>
      <translation>Konfigurieren</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Building</source>
      <translation>Bauen</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Installing</source>
      <translation>Installieren</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>Blocked</source>
      <translation>Blockiert</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>for its turn</source>
      <translation>in der Warteschlange</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>needs %1</source>
      <translation>benötigt %1</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>already installed</source>
      <translation>bereits installiert</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>from the cache</source>
      <translation>aus dem Cache</translation>
    </message>
    <message>
      <location filename="../core/run/runstate.cpp" />
      <source>%1, %2/s</source>
      <translation>%1, %2/s</translation>
    </message>
    <message>
      <location filename="../core/secrets/maskedtext.cpp" />
      <source>Private data could not be masked, so nothing is shown or saved.</source>
      <translation>Private Daten ließen sich nicht schwärzen, daher wird nichts angezeigt oder gespeichert.</translation>
    </message>
    <message>
      <location filename="../core/setups/cleaning.cpp" />
      <source>Downloads (%1)</source>
      <translation>Downloads (%1)</translation>
    </message>
    <message>
      <location filename="../core/setups/cleaning.cpp" />
      <source>Packages and build folders that no setup uses (%1)</source>
      <translation>Pakete und Build-Ordner, die keine Installation verwendet (%1)</translation>
    </message>
    <message>
      <location filename="../core/setups/cleaning.cpp" />
      <source>The archives needed to repair, roll back and export %1 (%2). An imported package cannot be built again.</source>
      <translation>Die Archive zum Reparieren, Zurücksetzen und Exportieren von %1 (%2). Ein importiertes Paket lässt sich nicht neu bauen.</translation>
    </message>
    <message>
      <location filename="../core/setups/cleaning.cpp" />
      <source>The unfinished install into %1 (%2)</source>
      <translation>Die unfertige Installation in %1 (%2)</translation>
    </message>
    <message>
      <location filename="../core/setups/cleaning.cpp" />
      <source>An install is running, and needs the cache.</source>
      <translation>Eine Installation läuft und benötigt den Cache.</translation>
    </message>
    <message>
      <location filename="../core/setups/environmentundo.cpp" />
      <source>%1 could not be restored. Its earlier files are in %2.</source>
      <translation>%1 ließ sich nicht wiederherstellen. Die früheren Dateien liegen in %2.</translation>
    </message>
    <message>
      <location filename="../core/setups/environmentundo.cpp" />
      <source>%1 did not change any of your own environments, so there is nothing to undo. You can remove the setup instead.</source>
      <translation>%1 hat keine Ihrer Umgebungen geändert, daher gibt es nichts rückgängig zu machen. Die Installation kann entfernt werden.</translation>
    </message>
    <message>
      <location filename="../core/setups/environmentundo.cpp" />
      <source>No change to %1 is on record.</source>
      <translation>Für %1 ist keine Änderung verzeichnet.</translation>
    </message>
    <message>
      <location filename="../core/setups/environmentundo.cpp" />
      <source>An install into %1 is running. Cancel it first.</source>
      <translation>Eine Installation in %1 läuft. Brechen Sie sie zuerst ab.</translation>
    </message>
    <message>
      <location filename="../core/setups/exporting.cpp" />
      <source>Only a finished build from source, or a setup of wheels, can be exported.</source>
      <translation>Nur ein fertiger Build aus dem Quellcode oder eine Installation aus Wheels lässt sich exportieren.</translation>
    </message>
    <message>
      <location filename="../core/setups/exporting.cpp" />
      <source>A build that was made in a container runs only with its image. Export it as a container instead.</source>
      <translation>Ein Build, der in einem Container entstand, läuft nur mit dessen Image. Exportieren Sie ihn stattdessen als Container.</translation>
    </message>
    <message>
      <location filename="../core/setups/exporting.cpp" />
      <source>The setup in %1 is damaged. Repair it first.</source>
      <translation>Die Installation in %1 ist beschädigt. Reparieren Sie sie zuerst.</translation>
    </message>
    <message>
      <location filename="../core/setups/exporting.cpp" />
      <source>%1 relies on the packages in an environment of yours. Prepare a whole setup, and export that: %2</source>
      <translation>%1 ist auf die Pakete in einer Ihrer Umgebungen angewiesen. Bereiten Sie eine vollständige Installation vor und exportieren Sie diese: %2</translation>
    </message>
    <message>
      <location filename="../core/setups/exporting.cpp" />
      <source>The wheel of %1 is not in the cache, or is damaged. Download the setup again, and export that: %2</source>
      <translation>Das Wheel von %1 ist nicht im Cache oder beschädigt. Laden Sie die Installation erneut herunter und exportieren Sie diese: %2</translation>
    </message>
    <message>
      <location filename="../core/setups/exporting.cpp" />
      <source>%1 exists already. Choose another name.</source>
      <translation>%1 existiert bereits. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <location filename="../core/setups/machinefixes.cpp" />
      <source>“%1” is not set in any start-up file, or is not a ROCm variable.</source>
      <translation>Keine Startdatei setzt „%1“, oder es ist keine Variable von ROCm.</translation>
    </message>
    <message>
      <location filename="../core/setups/removal.cpp" />
      <source>%1 is now a symbolic link, so it is not removed.</source>
      <translation>%1 ist jetzt ein symbolischer Link und wird daher nicht entfernt.</translation>
    </message>
    <message>
      <location filename="../core/setups/setuplist.cpp" />
      <source>Ready</source>
      <translation>Bereit</translation>
    </message>
    <message>
      <location filename="../core/setups/setuplist.cpp" />
      <source>Unfinished</source>
      <translation>Unvollständig</translation>
    </message>
    <message>
      <location filename="../core/setups/setuplist.cpp" />
      <source>Damaged; repair it</source>
      <translation>Beschädigt; bitte reparieren</translation>
    </message>
    <message>
      <location filename="../core/setups/setuplist.cpp" />
      <source>Its PyTorch was replaced; repair it</source>
      <translation>PyTorch wurde ersetzt; bitte reparieren</translation>
    </message>
    <message>
      <location filename="../core/setups/setuplist.cpp" />
      <source>Its folder is missing</source>
      <translation>Der Ordner fehlt</translation>
    </message>
    <message>
      <location filename="../core/setups/setuplist.cpp" />
      <source>There is no current setup. Install one, or name one.</source>
      <translation>Es gibt keine aktuelle Installation. Richten Sie eine ein, oder geben Sie eine an.</translation>
    </message>
    <message>
      <location filename="../core/setups/setuplist.cpp" />
      <source>“%1” does not match exactly one setup. %2</source>
      <translation>„%1“ bezeichnet nicht genau eine Installation. %2</translation>
    </message>
    <message>
      <location filename="../core/setups/setuplist.cpp" />
      <source>There is no earlier setup to go back to.</source>
      <translation>Es gibt keine frühere Installation, zu der Sie zurückkehren könnten.</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>Checked %1 days ago.</source>
      <translation>Vor %1 Tagen geprüft.</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>Checked yesterday.</source>
      <translation>Gestern geprüft.</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>Checked today.</source>
      <translation>Heute geprüft.</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>Not applied: your environment %1 is as it was</source>
      <translation>Nicht angewendet: Ihre Umgebung %1 ist unverändert</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>It was made for a different GPU, not your %1</source>
      <translation>Für eine andere GPU als Ihre %1 eingerichtet</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>Installed, but not yet checked</source>
      <translation>Installiert, aber noch nicht geprüft</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>Changed since then: %1.</source>
      <translation>Seitdem geändert: %1.</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>The last check failed, and the setup has changed since</source>
      <translation>Die letzte Prüfung ist fehlgeschlagen; seitdem hat sich die Installation geändert</translation>
    </message>
    <message>
      <location filename="../core/setups/setupstatus.cpp" />
      <source>It worked, but something has changed since</source>
      <translation>Hat funktioniert, doch seitdem hat sich etwas geändert</translation>
    </message>
    <message>
      <location filename="../core/setups/startupedits.cpp" />
      <source>%1 is write-protected, or belongs to another user. If a tool generates this file, make the change in that tool.</source>
      <translation>%1 ist schreibgeschützt oder gehört einem anderen Benutzer. Wenn ein Werkzeug die Datei erzeugt, nehmen Sie die Änderung dort vor.</translation>
    </message>
    <message>
      <location filename="../core/setups/startupedits.cpp" />
      <source>Line %1 of %2 is not a simple assignment to %3, so you have to edit it yourself.</source>
      <translation>Zeile %1 von %2 ist keine einfache Zuweisung an %3, daher müssen Sie sie selbst bearbeiten.</translation>
    </message>
    <message>
      <location filename="../core/setups/startupedits.cpp" />
      <source>There is no system change %1 to undo.</source>
      <translation>Es gibt keine Systemänderung %1, die sich rückgängig machen ließe.</translation>
    </message>
    <message>
      <location filename="../core/setups/startupedits.cpp" />
      <source>That line of %1 has been edited since, so the file was not changed. The original is in %2.</source>
      <translation>Diese Zeile von %1 wurde seitdem bearbeitet, daher bleibt die Datei, wie sie ist. %2 enthält den früheren Stand.</translation>
    </message>
    <message>
      <location filename="../core/setups/startupedits.cpp" />
      <source>Comment out %1 in %2, line %3</source>
      <translation>%1 in %2, Zeile %3 auskommentieren</translation>
    </message>
    <message>
      <location filename="../core/setups/terminal.cpp" />
      <source>No terminal program was found. Set the TERMINAL environment variable to the one you use.</source>
      <translation>Kein Terminalprogramm gefunden. Geben Sie Ihres in der Umgebungsvariablen TERMINAL an.</translation>
    </message>
    <message>
      <location filename="../core/setups/torchguard.cpp" />
      <source>A non-ROCm PyTorch was installed into %1. It was moved to %2, and the project uses the setup's PyTorch again.</source>
      <translation>In %1 wurde ein PyTorch ohne ROCm installiert. Es wurde nach %2 verschoben, und das Projekt verwendet wieder das PyTorch der Installation.</translation>
    </message>
    <message>
      <location filename="../core/setups/torchguard.cpp" />
      <source>PyTorch in %1 was replaced by %2, which is not a ROCm build. The original is being restored from the cache, and the replacement is moved to the backups.</source>
      <translation>PyTorch in %1 wurde durch %2 ersetzt, das kein ROCm-Build ist. Das Original wird aus dem Cache wiederhergestellt, und der Ersatz kommt in die Sicherungen.</translation>
    </message>
    <message>
      <location filename="../core/setups/torchguard.cpp" />
      <source>PyTorch in %1 was replaced by %2. Repair the setup to restore it.</source>
      <translation>PyTorch in %1 wurde durch %2 ersetzt. Eine Reparatur der Installation stellt es wieder her.</translation>
    </message>
    <message>
      <location filename="../core/store/installedapplication.cpp" />
      <source>%1 has no earlier version to go back to.</source>
      <translation>%1 hat keine frühere Version, zu der Sie zurückkehren könnten.</translation>
    </message>
    <message>
      <location filename="../core/store/packagecache.cpp" />
      <source>The archive of %1 %2 is damaged or no longer in the cache.</source>
      <translation>Das Archiv von %1 %2 ist beschädigt oder nicht mehr im Cache.</translation>
    </message>
    <message>
      <location filename="../core/store/packagehistory.cpp" />
      <source>Removed %1</source>
      <translation>%1 entfernt</translation>
    </message>
    <message>
      <location filename="../core/store/packagehistory.cpp" />
      <source>Installed %1 %2</source>
      <translation>%1 %2 installiert</translation>
    </message>
    <message>
      <location filename="../core/store/packagehistory.cpp" />
      <source>%1.  %2  %3, and finished</source>
      <translation>%1.  %2  %3, Installation abgeschlossen</translation>
    </message>
    <message>
      <location filename="../core/store/packagehistory.cpp" />
      <source>%1.  %2  %3</source>
      <translation>%1.  %2  %3</translation>
    </message>
    <message>
      <location filename="../core/store/prefixmerge.cpp" />
      <source>%1 would overwrite %2, which you wrote or edited. Move that file and retry, or repair the setup: a repair asks first, and keeps a copy.</source>
      <translation>%1 würde %2 überschreiben, das Sie angelegt oder bearbeitet haben. Verschieben Sie es und versuchen Sie es erneut, oder reparieren Sie die Installation: Dabei wird zuerst gefragt und eine Kopie aufbewahrt.</translation>
    </message>
    <message>
      <location filename="../core/store/runningapplication.cpp" />
      <source>%1 cannot be ended. It may be stuck in the GPU's driver.</source>
      <translation>%1 lässt sich nicht beenden. Vielleicht hängt es im Treiber der GPU.</translation>
    </message>
    <message>
      <location filename="../core/store/setup.cpp" />
      <source>Your own packages</source>
      <translation>Ihre eigenen Pakete</translation>
    </message>
    <message>
      <location filename="../core/store/setup.cpp" />
      <source>%1 without ROCm</source>
      <translation>%1 ohne ROCm</translation>
    </message>
    <message>
      <location filename="../core/store/setup.cpp" />
      <source>ROCm %1 without PyTorch</source>
      <translation>ROCm %1 ohne PyTorch</translation>
    </message>
    <message>
      <location filename="../core/store/setup.cpp" />
      <source>ROCm %1 with its current PyTorch</source>
      <translation>ROCm %1 mit seinem aktuellen PyTorch</translation>
    </message>
    <message>
      <location filename="../core/store/setup.cpp" />
      <source>ROCm %1 with PyTorch %2</source>
      <translation>ROCm %1 mit PyTorch %2</translation>
    </message>
    <message>
      <location filename="../core/store/setup.cpp" />
      <source>The setup in %1 was made for %2, and works only there.</source>
      <translation>Die Installation in %1 wurde für %2 erstellt und funktioniert nur dort.</translation>
    </message>
    <message>
      <location filename="../core/store/setuppython.cpp" />
      <source>Your environment %1 has lost its Python %2. Bring that back or make the environment again, and then repair the setup.</source>
      <translation>Ihrer Umgebung %1 fehlt ihr Python %2. Stellen Sie es wieder her oder legen Sie die Umgebung neu an, und reparieren Sie dann die Installation.</translation>
    </message>
    <message>
      <location filename="../core/store/setuppython.cpp" />
      <source>The setup in %1 has lost its Python %2. Repair it first.</source>
      <translation>Der Installation in %1 fehlt ihr Python %2. Reparieren Sie sie zuerst.</translation>
    </message>
    <message>
      <location filename="../core/store/setupregistry.cpp" />
      <source>%1 The setups themselves are unharmed: “rocm-assistant setups switch FOLDER” starts a new list.</source>
      <translation>%1 Die Installationen selbst sind unversehrt: „rocm-assistant setups switch ORDNER“ beginnt eine neue Liste.</translation>
    </message>
    <message>
      <location filename="../core/system/systemtask.cpp" />
      <source>Permission to change the system was not given.</source>
      <translation>Die Berechtigung zum Ändern des Systems wurde nicht erteilt.</translation>
    </message>
    <message>
      <location filename="../core/system/systemtask.cpp" />
      <source>The root helper ended unexpectedly.</source>
      <translation>Das Root-Hilfsprogramm wurde unerwartet beendet.</translation>
    </message>
    <message>
      <location filename="../core/system/validation.cpp" />
      <source>“%1” is not among the system changes that the assistant may make.</source>
      <translation>„%1“ gehört nicht zu den Systemänderungen, die der Assistent vornehmen darf.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>{name} cannot load its {backend} back end, and would run on the CPU.</source>
      <translation>{name} kann sein {backend}-Backend nicht laden und würde auf der CPU rechnen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>A library that it needs is missing. Repair the setup, or choose another back end.</source>
      <translation>Eine nötige Bibliothek fehlt. Reparieren Sie die Installation, oder wählen Sie ein anderes Backend.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>An environment variable hides the GPU from {name}, which would run on the CPU.</source>
      <translation>Eine Umgebungsvariable verbirgt die GPU vor {name}, das auf der CPU rechnen würde.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Unset the variable, and try again.</source>
      <translation>Entfernen Sie die Variable, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>{name} finds no GPU through {backend}, and would run on the CPU.</source>
      <translation>{name} findet über {backend} keine GPU und würde auf der CPU rechnen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Verify the setup to learn why, or choose another back end.</source>
      <translation>Prüfen Sie die Installation, um den Grund zu erfahren, oder wählen Sie ein anderes Backend.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>{name} finds no AMD GPU through Vulkan, and would run on the CPU.</source>
      <translation>{name} findet über Vulkan keine AMD-GPU und würde auf der CPU rechnen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Install your distribution's Mesa Vulkan driver, and make sure that your account has permission to use the GPU.</source>
      <translation>Installieren Sie den Mesa-Vulkan-Treiber Ihrer Distribution, und stellen Sie sicher, dass Ihr Konto die GPU nutzen darf.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>The {backend} back end of {name} has no code for {target}.</source>
      <translation>Das {backend}-Backend von {name} hat keinen Code für {target}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Choose the Vulkan back end.</source>
      <translation>Wählen Sie das Vulkan-Backend.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>{name} is set to run on the CPU.</source>
      <translation>{name} ist darauf eingestellt, auf der CPU zu rechnen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>In its options, choose the GPU and remove any argument that selects the CPU.</source>
      <translation>Wählen Sie in den Optionen die GPU, und entfernen Sie jedes Argument, das die CPU auswählt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>{name} cannot read audio files without the program ffmpeg.</source>
      <translation>{name} kann ohne das Programm ffmpeg keine Audiodateien lesen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Install your distribution's ffmpeg package.</source>
      <translation>Installieren Sie das Paket ffmpeg Ihrer Distribution.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama is not responding at {address}.</source>
      <translation>Ollama antwortet nicht unter {address}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Start its service, or run “ollama serve”, and check again.</source>
      <translation>Starten Sie seinen Dienst oder „ollama serve“, und prüfen Sie erneut.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama runs on the CPU, because this machine has no AMD GPU.</source>
      <translation>Ollama rechnet auf der CPU, weil dieser Rechner keine AMD-GPU hat.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>In a container or a virtual machine, pass the GPU through from the host.</source>
      <translation>Reichen Sie in einem Container oder einer virtuellen Maschine die GPU durch.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama runs on the CPU, because its service does not have permission to use {gpu}.</source>
      <translation>Ollama rechnet auf der CPU, weil sein Dienst {gpu} nicht verwenden darf.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Add the service's account to the group {group}, and restart the service.</source>
      <translation>Nehmen Sie das Konto des Dienstes in die Gruppe {group} auf, und starten Sie den Dienst neu.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama runs on the CPU, because an environment variable hides {gpu} from it.</source>
      <translation>Ollama rechnet auf der CPU, weil eine Umgebungsvariable {gpu} vor ihm verbirgt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Take that variable out of its settings, or start it with {setting}.</source>
      <translation>Entfernen Sie die Variable aus seinen Einstellungen, oder starten Sie es mit {setting}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama runs on the CPU, because it skips integrated GPUs such as {gpu}.</source>
      <translation>Ollama rechnet auf der CPU, weil es integrierte GPUs wie {gpu} übergeht.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Start it with {setting}. A service does not see the variables of your terminal.</source>
      <translation>Starten Sie es mit {setting}. Ein Dienst sieht die Variablen Ihres Terminals nicht.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama runs on the CPU, because its ROCm has no code for {gpu}.</source>
      <translation>Ollama rechnet auf der CPU, weil sein ROCm keinen Code für {gpu} hat.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Start it with {setting}, so that it uses Vulkan. A service does not see the variables of your terminal.</source>
      <translation>Starten Sie es mit {setting}, damit es Vulkan nutzt. Ein Dienst sieht die Variablen Ihres Terminals nicht.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama runs on the CPU: its ROCm has no code for {gpu}, and it is not using Vulkan.</source>
      <translation>Ollama rechnet auf der CPU: Sein ROCm hat keinen Code für {gpu}, und Vulkan nutzt es nicht.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Install your distribution's Mesa Vulkan driver, and a version of Ollama that supports Vulkan.</source>
      <translation>Installieren Sie den Mesa-Vulkan-Treiber Ihrer Distribution und ein Ollama mit Vulkan.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama runs on the CPU, because it was installed without its ROCm libraries.</source>
      <translation>Ollama rechnet auf der CPU, weil es ohne seine ROCm-Bibliotheken installiert wurde.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Unpack Ollama's official ROCm archive over the install, or install your distribution's ollama-rocm package. Ollama does not use the ROCm in your setups.</source>
      <translation>Entpacken Sie das offizielle ROCm-Archiv von Ollama darüber, oder installieren Sie das Paket ollama-rocm Ihrer Distribution. Ollama nutzt das ROCm Ihrer Installationen nicht.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>Ollama runs on the CPU, not on {gpu}.</source>
      <translation>Ollama rechnet auf der CPU und nicht auf {gpu}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/application-findings.toml" />
      <source>To find out why, open Ollama's log in “Explain a log”.</source>
      <translation>Um den Grund zu erfahren, öffnen Sie das Protokoll von Ollama in „Protokoll erklären“.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The setup in {path} is unfinished.</source>
      <translation>Die Installation in {path} ist unvollständig.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Its install is still running, was stopped, or failed. A repair continues from where it stopped.</source>
      <translation>Sie läuft noch, wurde gestoppt oder ist fehlgeschlagen. Eine Reparatur setzt dort fort, wo sie unterbrochen wurde.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The setup in {path} is damaged.</source>
      <translation>Die Installation in {path} ist beschädigt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Repair the setup to restore its files.</source>
      <translation>Reparieren Sie die Installation, um ihre Dateien wiederherzustellen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Copies from a memory-mapped file to {gpu} stall, so a model can take minutes to load. Results are still correct.</source>
      <translation>Das Kopieren aus einer gemappten Datei auf {gpu} stockt, daher kann das Laden eines Modells Minuten dauern. Die Ergebnisse stimmen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This is a known fault of some kernels, and yours is {kernel}. Update it: Linux 7.1.1, 7.0.13 and Ubuntu's 7.0.0-30 have the fix. Until then, load models without mmap: --disable-mmap in ComfyUI, --no-mmap in llama.cpp.</source>
      <translation>Das ist ein bekannter Fehler mancher Kernel, und Ihrer ist {kernel}. Aktualisieren Sie ihn: Linux 7.1.1, 7.0.13 und Ubuntus 7.0.0-30 enthalten die Korrektur. Laden Sie Modelle bis dahin ohne mmap: --disable-mmap in ComfyUI, --no-mmap in llama.cpp.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The container image of the setup in {path} is missing, or {engine} is no longer installed.</source>
      <translation>Das Container-Image der Installation in {path} fehlt, oder {engine} ist nicht mehr installiert.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>A repair fetches the same image again. Your files are kept.</source>
      <translation>Eine Reparatur lädt dasselbe Image erneut. Ihre Dateien bleiben erhalten.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The checks could not be run in the setup's container.</source>
      <translation>Die Prüfungen konnten im Container der Installation nicht ausgeführt werden.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Check whether {engine} can start the container.</source>
      <translation>Prüfen Sie, ob {engine} den Container starten kann.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Files of the setup in {path} were changed after it was made.</source>
      <translation>Dateien der Installation in {path} wurden nachträglich geändert.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>If you changed them, for example with pip, the later checks show whether the setup still works. A repair restores the files.</source>
      <translation>Wenn Sie das waren, etwa mit pip, zeigen die weiteren Prüfungen, ob sie noch funktioniert. Eine Reparatur stellt die Dateien wieder her.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This environment's Python, {python}, does not run.</source>
      <translation>Das Python dieser Umgebung, {python}, läuft nicht.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Most often the Python that it was made from was removed, or replaced by an upgrade. Install that Python again, or make a new environment.</source>
      <translation>Meist wurde das Python, aus dem sie entstand, entfernt oder bei einem Upgrade ersetzt. Installieren Sie dieses Python erneut, oder legen Sie eine neue Umgebung an.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This environment's packages were installed for Python {earlier}, but its Python is now {version} and cannot import them.</source>
      <translation>Die Pakete dieser Umgebung wurden für Python {earlier} installiert, ihr Python ist jetzt aber {version} und kann sie nicht importieren.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>A system upgrade can cause this. Make a new environment and install the packages again, or let the assistant make a new setup.</source>
      <translation>Das kann bei einem Upgrade des Systems passieren. Legen Sie eine neue Umgebung an und installieren Sie die Pakete erneut, oder lassen Sie den Assistenten eine neue Installation anlegen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{python} does not look in this environment's folder of packages.</source>
      <translation>{python} sucht nicht im Paketordner dieser Umgebung.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Its pyvenv.cfg is missing, or PYTHONHOME is set. Unset that variable, or make a new environment.</source>
      <translation>Ihre pyvenv.cfg fehlt, oder PYTHONHOME ist gesetzt. Entfernen Sie diese Variable, oder legen Sie eine neue Umgebung an.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>PyTorch is recorded as installed, but {python} cannot find its files.</source>
      <translation>PyTorch ist als installiert verzeichnet, aber {python} findet seine Dateien nicht.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>They were deleted, or the folder of an editable install was moved. Repair the setup, or install PyTorch again.</source>
      <translation>Sie wurden gelöscht, oder der Ordner einer editierbaren Installation wurde verschoben. Reparieren Sie die Installation, oder installieren Sie PyTorch erneut.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Your start-up files set variables that these checks ran without.</source>
      <translation>Ihre Startdateien setzen Variablen, ohne die diese Prüfungen liefen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Programs started from a new terminal get these variables, and may behave differently. To check with them set, run the command below in a new terminal.</source>
      <translation>Programme in einem neuen Terminal erhalten sie und können sich anders verhalten. Um mit ihnen zu prüfen, führen Sie dort den folgenden Befehl aus.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This setup replaces or unsets some variables that your start-up files set.</source>
      <translation>Diese Installation ersetzt oder entfernt einige Variablen, die Ihre Startdateien setzen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>They have no effect once its activation script is sourced. Programs that run without it still get them.</source>
      <translation>Sobald ihr Aktivierungsskript geladen ist, wirken sie nicht mehr. Programme, die ohne das Skript laufen, erhalten sie weiterhin.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is no ROCm runtime in {path}.</source>
      <translation>In {path} gibt es keine ROCm-Laufzeitumgebung.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Set up ROCm first, or name the folder or Python environment that holds it.</source>
      <translation>Richten Sie zuerst ROCm ein, oder geben Sie den Ordner oder die Python-Umgebung an, in der es liegt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The ROCm runtime {path} cannot be loaded.</source>
      <translation>Die ROCm-Laufzeitumgebung {path} kann nicht geladen werden.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The install is damaged, or a library that it needs is missing. Repair or reinstall it.</source>
      <translation>Die Installation ist beschädigt, oder eine benötigte Bibliothek fehlt. Reparieren Sie die Installation, oder installieren Sie neu.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The ROCm runtime does not start, and the cause is not known.</source>
      <translation>Die ROCm-Laufzeitumgebung startet nicht, und die Ursache ist unbekannt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The runtime's error message is the best clue; include it when you ask for help.</source>
      <translation>Die Meldung der Laufzeitumgebung ist der beste Anhaltspunkt; geben Sie sie an, wenn Sie um Hilfe bitten.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This ROCm does not list {gpus}.</source>
      <translation>Dieses ROCm führt {gpus} nicht auf.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>It skips chips that it does not know. Use the ROCm that the assistant recommends for this GPU.</source>
      <translation>Es übergeht Chips, die es nicht kennt. Verwenden Sie das ROCm, das der Assistent für diese GPU empfiehlt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} never finished on {gpu}.</source>
      <translation>{name} wurde auf {gpu} nicht fertig.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Restart the machine. The usual cause is a wrong HSA_OVERRIDE_GFX_VERSION or old firmware. If no kernel log lines are shown here, there were none or your account cannot read them; use the command below.</source>
      <translation>Starten Sie den Rechner neu. Meist liegt es an einem falschen HSA_OVERRIDE_GFX_VERSION oder alter Firmware. Stehen hier keine Kernelmeldungen, gab es keine, oder Ihr Konto darf sie nicht lesen; verwenden Sie den Befehl unten.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} never finished on {gpu}, and cannot be ended.</source>
      <translation>{name} wurde auf {gpu} nicht fertig und lässt sich nicht beenden.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>It is stuck in the driver. Save your work and restart the machine before you use the GPU again.</source>
      <translation>Der Prozess hängt im Treiber. Speichern Sie Ihre Arbeit und starten Sie den Rechner neu, bevor Sie die GPU wieder verwenden.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} ran out of time before it reached the GPU.</source>
      <translation>{name} hat das Zeitlimit überschritten, bevor die GPU erreicht wurde.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The machine may be busy, or its disk slow. Check again, or allow more time with --timeout.</source>
      <translation>Vielleicht ist der Rechner ausgelastet oder sein Datenträger langsam. Prüfen Sie erneut, oder geben Sie mit --timeout mehr Zeit.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} accessed invalid memory on {gpu}.</source>
      <translation>{name} hat auf {gpu} auf ungültigen Speicher zugegriffen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Remove any HSA_OVERRIDE_GFX_VERSION, and update the kernel and linux-firmware.</source>
      <translation>Entfernen Sie HSA_OVERRIDE_GFX_VERSION, falls gesetzt, und aktualisieren Sie Kernel und linux-firmware.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{gpu} rejected the test program's instructions.</source>
      <translation>{gpu} hat die Befehle des Testprogramms abgelehnt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The code was for another chip. Remove any HSA_OVERRIDE_GFX_VERSION.</source>
      <translation>Der Code war für einen anderen Chip. Entfernen Sie HSA_OVERRIDE_GFX_VERSION, falls gesetzt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{gpu} had no memory or queue left for a tiny test.</source>
      <translation>{gpu} hatte für einen winzigen Test keinen Speicher oder keine Warteschlange mehr frei.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Close the programs that use the GPU; the monitor shows how much memory is taken.</source>
      <translation>Schließen Sie die Programme, die die GPU verwenden; der Monitor zeigt, wie viel Speicher belegt ist.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} gave wrong results on {gpu}.</source>
      <translation>{name} hat auf {gpu} falsche Ergebnisse geliefert.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Do not trust its results. Remove any HSA_OVERRIDE_GFX_VERSION and any overclocking, including mining firmware, and check again.</source>
      <translation>Trauen Sie den Ergebnissen nicht. Entfernen Sie HSA_OVERRIDE_GFX_VERSION und jede Übertaktung, auch Mining-Firmware, und prüfen Sie erneut.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} reported success on {gpu}, but wrote no result.</source>
      <translation>{name} hat auf {gpu} Erfolg gemeldet, aber kein Ergebnis geschrieben.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Do not trust its results. Remove any HSA_OVERRIDE_GFX_VERSION, and check again.</source>
      <translation>Trauen Sie den Ergebnissen nicht. Entfernen Sie HSA_OVERRIDE_GFX_VERSION, falls gesetzt, und prüfen Sie erneut.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{library} uses {feature} instructions, which this processor lacks.</source>
      <translation>{library} verwendet {feature}-Befehle, die diese CPU nicht kennt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Use a ROCm that is built for this processor; the assistant can build one from source. In a virtual machine, pass the host's processor type through instead.</source>
      <translation>Verwenden Sie ein für diese CPU gebautes ROCm; der Assistent kann eines aus dem Quellcode bauen. Reichen Sie in einer virtuellen Maschine stattdessen den CPU-Typ des Hosts durch.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{library} uses an instruction that this processor lacks.</source>
      <translation>{library} verwendet einen Befehl, den diese CPU nicht kennt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>It was built for a newer processor. Use a ROCm that is built for this one; the assistant can build one from source.</source>
      <translation>Die Bibliothek wurde für eine neuere CPU gebaut. Verwenden Sie ein ROCm, das für diese CPU gebaut ist; der Assistent kann eines aus dem Quellcode bauen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} crashed in {library}: {signal}.</source>
      <translation>{name} ist in {library} abgestürzt: {signal}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Libraries of different releases in one process are the usual cause. Look for another ROCm in LD_LIBRARY_PATH, and repair or reinstall this one. Name the library when you ask for help.</source>
      <translation>Meist liegt es an Bibliotheken verschiedener Versionen in einem Prozess. Suchen Sie in LD_LIBRARY_PATH nach einem weiteren ROCm, und reparieren Sie dieses oder installieren Sie es neu. Nennen Sie die Bibliothek, wenn Sie um Hilfe bitten.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} was ended by a signal: {signal}.</source>
      <translation>{name} wurde durch ein Signal beendet: {signal}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>If you did not end it, the machine may have run out of memory; the kernel log would say so.</source>
      <translation>Wenn Sie den Prozess nicht beendet haben, ging dem Rechner vielleicht der Arbeitsspeicher aus; das stünde im Kernelprotokoll.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} cannot be loaded.</source>
      <translation>{name} kann nicht geladen werden.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The install is damaged, or something that it needs is missing. Repair or reinstall it.</source>
      <translation>Die Installation ist beschädigt, oder etwas Benötigtes fehlt. Reparieren Sie die Installation, oder installieren Sie neu.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} failed, and the cause is not known.</source>
      <translation>{name} ist fehlgeschlagen, und die Ursache ist unbekannt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The last lines of its output are the best clue; include them when you ask for help.</source>
      <translation>Die letzten Zeilen der Ausgabe sind der beste Anhaltspunkt; geben Sie sie an, wenn Sie um Hilfe bitten.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} {version} is not a ROCm build, so it cannot use an AMD GPU.</source>
      <translation>{name} {version} ist kein ROCm-Build und kann daher keine AMD-GPU verwenden.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Another package probably replaced it. Repair the setup, or install a build that was made for ROCm.</source>
      <translation>Wahrscheinlich hat ein anderes Paket es ersetzt. Reparieren Sie die Installation, oder installieren Sie einen Build für ROCm.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{name} sees no GPU.</source>
      <translation>{name} erkennt keine GPU.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Fix any problems that the earlier checks found. If they passed, the ROCm bundled with this package does not support the GPU.</source>
      <translation>Beheben Sie, was die vorherigen Prüfungen gefunden haben. Wurden sie bestanden, unterstützt das ROCm, das dieses Paket mitbringt, die GPU nicht.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>ROCm's OpenCL does not offer {gpu}.</source>
      <translation>Das OpenCL von ROCm bietet {gpu} nicht an.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>In ROCm 6.4, OpenCL rejects every GPU older than Vega, and reinstalling cannot change that; HIP is not affected. Older releases may need ROC_ENABLE_PRE_VEGA=1. Mesa's Rusticl is another OpenCL for these GPUs.</source>
      <translation>In ROCm 6.4 lehnt OpenCL jede GPU vor Vega ab, und eine Neuinstallation ändert daran nichts; HIP ist nicht betroffen. Ältere Versionen benötigen eventuell ROC_ENABLE_PRE_VEGA=1. Mesa hat mit Rusticl ein anderes OpenCL für diese GPUs.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>OpenCL does not offer {gpu}.</source>
      <translation>OpenCL bietet {gpu} nicht an.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>A file in /etc/OpenCL/vendors must name AMD's libamdocl64.so. Reinstall ROCm's OpenCL package, which writes it.</source>
      <translation>Eine Datei in /etc/OpenCL/vendors muss AMDs libamdocl64.so nennen. Installieren Sie das OpenCL-Paket von ROCm neu, das sie anlegt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This PyTorch was built without MAGMA.</source>
      <translation>Dieses PyTorch wurde ohne MAGMA gebaut.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>AMD's own packages also lack it, and the linear algebra that was checked is correct. Some torch.linalg functions, such as cholesky in PyTorch 2.6, do not run on the GPU; move their inputs to the CPU.</source>
      <translation>Das gilt auch für AMDs eigene Pakete, und die geprüfte lineare Algebra stimmt. Manche Funktionen von torch.linalg, etwa cholesky in PyTorch 2.6, laufen nicht auf der GPU; verschieben Sie deren Eingaben auf die CPU.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is no code for {gpu} ({target}) in {libraries}.</source>
      <translation>In {libraries} gibt es keinen Code für {gpu} ({target}).</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is no code for a compatible GPU either. Use packages or a build made for {target}; the assistant recommends one.</source>
      <translation>Auch für eine kompatible GPU gibt es keinen Code. Verwenden Sie Pakete oder einen Build für {target}; der Assistent gibt eine Empfehlung.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is code for {posed}, which has the same instruction set. Make the GPU identify as that chip, or use packages made for {target}.</source>
      <translation>Es gibt Code für {posed} mit demselben Befehlssatz. Sorgen Sie dafür, dass sich die GPU als dieser Chip ausgibt, oder verwenden Sie Pakete für {target}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is code for {posed}, and a start-up file makes the GPU identify as that chip. The assistant was started without that setting, as is any program started from a desktop launcher. Check again from a new terminal.</source>
      <translation>Es gibt Code für {posed}, und durch eine Startdatei gibt sich die GPU als dieser Chip aus. Der Assistent wurde ohne diese Einstellung gestartet, wie jedes Programm, das über einen Desktop-Starter geöffnet wird. Prüfen Sie erneut aus einem neuen Terminal.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is no code for the integrated GPU ({target}) in {libraries}.</source>
      <translation>In {libraries} gibt es keinen Code für die integrierte GPU ({target}).</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Make only {card} visible to programs. Setting HSA_OVERRIDE_GFX_VERSION for the integrated GPU would affect the card too.</source>
      <translation>Machen Sie für Programme nur {card} sichtbar. HSA_OVERRIDE_GFX_VERSION für die integrierte GPU würde auch die Karte betreffen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>{variable} makes {gpu} identify as {target}, for which there is no code in {libraries}.</source>
      <translation>Durch {variable} gibt sich {gpu} als {target} aus, wofür es in {libraries} keinen Code gibt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is code for the actual chip, {real}. Remove the variable from your shell's start-up files.</source>
      <translation>Für den tatsächlichen Chip, {real}, gibt es Code. Entfernen Sie die Variable aus den Startdateien Ihrer Shell.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>These packages keep the code for each GPU in a package of its own. Install them again with the extra “device-{target}”, or let the assistant make a setup.</source>
      <translation>Bei diesen Paketen liegt der Code für jede GPU in einem eigenen Paket. Installieren Sie sie erneut mit dem Extra „device-{target}“, oder lassen Sie den Assistenten eine Installation einrichten.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is no code for {target} in {libraries}, but there is for {posed}.</source>
      <translation>In {libraries} gibt es keinen Code für {target}, wohl aber für {posed}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This distribution's HIP loads that code automatically, and it has the same instruction set. The later checks show whether it works.</source>
      <translation>Das HIP dieser Distribution lädt ihn von selbst, und der Befehlssatz ist derselbe. Die späteren Prüfungen zeigen, ob es funktioniert.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>There is no prebuilt code for {target} in {libraries}.</source>
      <translation>In {libraries} gibt es keinen fertigen Code für {target}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This affects only programs that need these libraries. MIOpen and rocFFT compile missing code when needed, PyTorch can run without hipBLASLt, and RCCL is only for multiple GPUs.</source>
      <translation>Das betrifft nur Programme, die diese Bibliotheken benötigen. MIOpen und rocFFT kompilieren Fehlendes bei Bedarf, PyTorch kommt ohne hipBLASLt aus, und RCCL ist nur für mehrere GPUs.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The assistant cannot tell whether there is code for {target} in {libraries}.</source>
      <translation>Ob es in {libraries} Code für {target} gibt, ist unbekannt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The format is one that the assistant cannot read, or the file is damaged. The later checks show whether it works.</source>
      <translation>Der Assistent kann das Format nicht lesen, oder die Datei ist beschädigt. Die späteren Prüfungen zeigen, ob es funktioniert.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>This install has nothing to measure the speed with.</source>
      <translation>Diese Installation enthält nichts, womit sich die Geschwindigkeit messen ließe.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>The speed test needs HIP with hipRTC, AMD's OpenCL, or a ROCm build of PyTorch.</source>
      <translation>Der Leistungstest benötigt HIP mit hipRTC, AMDs OpenCL oder einen ROCm-Build von PyTorch.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>Triton needs a C compiler and Python's headers, which this system lacks.</source>
      <translation>Triton braucht einen C-Compiler und die Header von Python, die auf diesem System fehlen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/check-findings.toml" />
      <source>PyTorch works without them, apart from torch.compile. Install them, and then repair the setup.</source>
      <translation>PyTorch funktioniert auch ohne sie, bis auf torch.compile. Installieren Sie sie und reparieren Sie dann die Installation.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>torchvision</source>
      <translation>torchvision</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>torchaudio</source>
      <translation>torchaudio</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>Triton</source>
      <translation>Triton</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>HIP development files</source>
      <translation>HIP-Entwicklungsdateien</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>OpenCL</source>
      <translation>OpenCL</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>ONNX Runtime</source>
      <translation>ONNX Runtime</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>MIGraphX</source>
      <translation>MIGraphX</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>TensorFlow</source>
      <translation>TensorFlow</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>JAX</source>
      <translation>JAX</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>DeepSpeed</source>
      <translation>DeepSpeed</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>Torch-MIGraphX</source>
      <translation>Torch-MIGraphX</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>ROCgdb</source>
      <translation>ROCgdb</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>Bandwidth test</source>
      <translation>Bandbreitentest</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>MAGMA (more linear algebra)</source>
      <translation>MAGMA (mehr lineare Algebra)</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>AOTriton (fused attention)</source>
      <translation>AOTriton (fusionierte Attention)</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>RCCL (several GPUs)</source>
      <translation>RCCL (mehrere GPUs)</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/components.toml" />
      <source>The system's LLVM 19</source>
      <translation>LLVM 19 des Systems</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>ROCm runs only on AMD graphics cards and APUs. You can still prepare a setup for another machine by choosing its card.</source>
      <translation>ROCm läuft nur auf Grafikkarten und APUs von AMD. Sie können trotzdem eine Installation für einen anderen Rechner vorbereiten, indem Sie dessen Karte wählen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The graphics in this machine are from {vendor}, not AMD.</source>
      <translation>Die Grafik in diesem Rechner ist von {vendor}, nicht von AMD.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>ROCm runs only on AMD graphics cards and APUs; use the PyTorch build for {vendor} here. You can still prepare a setup for another machine by choosing its card.</source>
      <translation>ROCm läuft nur auf Grafikkarten und APUs von AMD; verwenden Sie hier den PyTorch-Build für {vendor}. Sie können trotzdem eine Installation für einen anderen Rechner vorbereiten, indem Sie dessen Karte wählen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>This is WSL, where Windows owns the GPU and Linux cannot see which one it is.</source>
      <translation>Dies ist WSL: Die GPU gehört Windows, und Linux kann nicht erkennen, welche es ist.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Choose your card by name. Install AMD's current Windows driver, and use ROCm 10.1 or newer, which needs nothing else inside WSL. Do not install amdgpu-dkms. AMD lists only some Radeon 7000 and 9000 cards and Ryzen AI processors for WSL, and the monitor cannot work here.</source>
      <translation>Wählen Sie Ihre Karte nach ihrem Namen. Installieren Sie den aktuellen Windows-Treiber von AMD und verwenden Sie ROCm 10.1 oder neuer, das in WSL nichts weiter braucht. Installieren Sie amdgpu-dkms nicht. AMD führt für WSL nur einige Radeon-Karten der Serien 7000 und 9000 sowie Ryzen-AI-CPUs auf, und der Monitor funktioniert hier nicht.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>WSL has no access to a GPU.</source>
      <translation>WSL hat keinen Zugriff auf eine GPU.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Use WSL 2, install AMD's current Windows driver, then run “wsl --shutdown” in Windows and start again.</source>
      <translation>Verwenden Sie WSL 2, installieren Sie AMDs aktuellen Windows-Treiber, führen Sie dann in Windows „wsl --shutdown“ aus und starten Sie erneut.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>No driver is loaded for {gpu}.</source>
      <translation>Für {gpu} ist kein Treiber geladen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Load the kernel's amdgpu driver. If that fails, install your distribution's AMD firmware and extra kernel modules; the kernel log names what is missing.</source>
      <translation>Laden Sie den amdgpu-Treiber des Kernels. Schlägt das fehl, installieren Sie die AMD-Firmware und die zusätzlichen Kernelmodule Ihrer Distribution; das Kernelprotokoll nennt, was fehlt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The kernel is probably older than the chip, so update the kernel.</source>
      <translation>Der Kernel ist wahrscheinlich älter als der Chip; aktualisieren Sie daher den Kernel.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The amdgpu driver is loaded, but has not initialised {gpu}.</source>
      <translation>Der amdgpu-Treiber ist geladen, hat {gpu} aber nicht initialisiert.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The kernel log says why. Missing firmware is the usual cause: install your distribution's AMD firmware, then restart.</source>
      <translation>Das Kernelprotokoll nennt den Grund. Meist fehlt Firmware: Installieren Sie die AMD-Firmware Ihrer Distribution, und starten Sie dann neu.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The machine's firmware did not assign addresses to the memory of {gpu}, so no driver can use it.</source>
      <translation>Die Firmware des Rechners hat dem Speicher von {gpu} keine Adressen zugewiesen, daher kann kein Treiber sie betreiben.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>In the firmware setup (BIOS), turn on Above 4G Decoding and Resizable BAR, then restart.</source>
      <translation>Schalten Sie in den Firmware-Einstellungen (BIOS) Above 4G Decoding und Resizable BAR ein, und starten Sie dann neu.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{gpu} is too old for ROCm.</source>
      <translation>{gpu} ist zu alt für ROCm.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>No ROCm release supports chips this old, and a newer assistant or driver will not change that. PyTorch's CPU build works without ROCm, and llama.cpp can use Vulkan.</source>
      <translation>Keine ROCm-Version unterstützt so alte Chips, und daran ändert auch kein neuerer Assistent oder Treiber etwas. Der CPU-Build von PyTorch funktioniert ohne ROCm, und llama.cpp kann Vulkan nutzen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{gpu} was put to sleep to save power, and did not wake again.</source>
      <translation>{gpu} wurde zum Stromsparen in den Schlafmodus versetzt und ist nicht wieder aufgewacht.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Only a restart brings it back. The driver option amdgpu.runpm=0 keeps it awake from then on, at the cost of more power while it is idle.</source>
      <translation>Nur ein Neustart macht sie wieder nutzbar. Die Treiberoption amdgpu.runpm=0 hält sie von da an wach, kostet aber im Leerlauf mehr Strom.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The driver for {gpu} is switched off.</source>
      <translation>Der Treiber für {gpu} ist abgeschaltet.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Remove “{setting}” from {place}, then restart the machine.</source>
      <translation>Entfernen Sie „{setting}“ aus {place} und starten Sie dann den Rechner neu.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{gpu} is reserved for virtual machines.</source>
      <translation>{gpu} ist für virtuelle Maschinen reserviert.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>It is bound to vfio-pci. Set up ROCm inside the virtual machine, or remove the card from the vfio-pci options and restart.</source>
      <translation>Die Karte ist an vfio-pci gebunden. Richten Sie ROCm in der virtuellen Maschine ein, oder entfernen Sie die Karte aus den Optionen von vfio-pci und starten Sie neu.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{gpu} runs on the {driver} driver, which ROCm cannot use.</source>
      <translation>{gpu} läuft mit dem Treiber {driver}, den ROCm nicht verwenden kann.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>ROCm needs the amdgpu driver. Cards that work only with the radeon driver are too old for ROCm.</source>
      <translation>ROCm benötigt den amdgpu-Treiber. Karten, die nur der radeon-Treiber unterstützt, sind dafür zu alt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The driver runs {gpu} for graphics, but not for computing.</source>
      <translation>Der Treiber betreibt {gpu} für Grafik, aber nicht zum Rechnen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The kernel log says why. The usual fix is a newer kernel, or one built with CONFIG_HSA_AMD.</source>
      <translation>Das Kernelprotokoll nennt den Grund. Meist hilft ein neuerer oder ein mit CONFIG_HSA_AMD gebauter Kernel.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{path} does not exist, although the driver is running.</source>
      <translation>{path} existiert nicht, obwohl der Treiber läuft.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Restart the machine so that the device is created. In a sandbox, allow it to use the GPU devices.</source>
      <translation>Starten Sie den Rechner neu, damit das Gerät angelegt wird. Erlauben Sie in einer Sandbox den Zugriff auf die GPU-Geräte.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>This container was started without the GPU.</source>
      <translation>Dieser Container wurde ohne die GPU gestartet.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Start it with “--device /dev/kfd --device /dev/dri”.</source>
      <translation>Starten Sie ihn mit „--device /dev/kfd --device /dev/dri“.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>This container's user does not have permission to use the GPU.</source>
      <translation>Der Benutzer dieses Containers darf nicht auf die GPU zugreifen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Start it with “--group-add {gid}”, or under rootless Podman with “--group-add keep-groups”. That works only with the runtime crun, so install it if Podman uses runc.</source>
      <translation>Starten Sie ihn mit „--group-add {gid}“, oder unter Podman ohne Root-Rechte mit „--group-add keep-groups“. Das funktioniert nur mit der Laufzeitumgebung crun; installieren Sie sie also, falls Podman runc verwendet.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>You do not have permission to use the GPU in this toolbox.</source>
      <translation>Sie dürfen die GPU in dieser Toolbox nicht verwenden.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>A toolbox or distrobox has the devices and groups that you have on the host. Fix it there: run the assistant on the host, or join the render group and log in again.</source>
      <translation>Eine Toolbox oder Distrobox hat die Geräte und Gruppen, die Sie auf dem Host haben. Beheben Sie es dort: Führen Sie den Assistenten auf dem Host aus, oder treten Sie der Gruppe render bei und melden Sie sich neu an.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Your account does not have permission to use the GPU yet.</source>
      <translation>Ihr Konto darf die GPU noch nicht verwenden.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Join the {group} group, then log out and in again.</source>
      <translation>Treten Sie der Gruppe {group} bei und melden Sie sich dann ab und wieder an.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Log in again to use the GPU.</source>
      <translation>Melden Sie sich neu an, um die GPU zu verwenden.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>You are in the {group} group, but this session started before you joined it. Log out and log in again, or restart the machine.</source>
      <translation>Sie sind in der Gruppe {group}, aber diese Sitzung begann vor Ihrem Beitritt. Melden Sie sich ab und wieder an, oder starten Sie den Rechner neu.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{path} cannot be opened, and no group would give you access.</source>
      <translation>{path} kann nicht geöffnet werden, und keine Gruppe würde Ihnen Zugriff geben.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>It should belong to the render group with mode 0660. Check your udev rules, and any sandbox or security policy that this program runs under.</source>
      <translation>Die Datei sollte mit Modus 0660 der Gruppe render gehören. Prüfen Sie Ihre udev-Regeln und jede Sandbox oder Sicherheitsrichtlinie, unter der dieses Programm läuft.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Linux {kernel} is probably too old for {gpu}.</source>
      <translation>Linux {kernel} ist für {gpu} wahrscheinlich zu alt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Install Linux {first} or newer.</source>
      <translation>Installieren Sie Linux {first} oder neuer.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The driver did not enable computing on {gpu}, probably because PCIe atomics are not available.</source>
      <translation>Der Treiber hat das Rechnen auf {gpu} nicht aktiviert, wahrscheinlich mangels PCIe-Atomics.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Move the card to a PCIe 3.0 or newer slot that is wired to the processor, without a riser. “PCI rejects atomics” in the kernel log confirms the cause.</source>
      <translation>Stecken Sie die Karte ohne Riser in einen Steckplatz mit PCIe 3.0 oder neuer, der direkt an die CPU angebunden ist. „PCI rejects atomics“ im Kernelprotokoll bestätigt die Ursache.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{gpu} at {pci} has no PCIe atomics, which is common in slots wired to the chipset.</source>
      <translation>{gpu} an {pci} hat keine PCIe-Atomics, wie es in einem Steckplatz des Chipsatzes üblich ist.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Many programs work without them, but RCCL, the library for multiple GPUs, fails on this card. Move the card to a slot that is wired to the processor. In a virtual machine, the host has to pass PCIe atomics through.</source>
      <translation>Vieles funktioniert ohne sie, aber RCCL, das mehrere GPUs verbindet, schlägt auf dieser Karte fehl. Stecken Sie sie in einen Steckplatz, der direkt an die CPU angebunden ist. Bei einer virtuellen Maschine muss der Host die Atomics durchreichen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>ROCm can use only {limit} of the {vram} that the firmware reserves for {gpu}.</source>
      <translation>ROCm kann nur {limit} der {vram} nutzen, die die Firmware für {gpu} reserviert hat.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Install Linux 6.16.9 or newer, which uses all of it.</source>
      <translation>Installieren Sie Linux 6.16.9 oder neuer, das den ganzen Speicher nutzt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{gpu} can use only {limit} of the machine's {memory} of memory.</source>
      <translation>{gpu} kann nur {limit} der {memory} Arbeitsspeicher des Rechners verwenden.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Raise the limit to {wanted} (ttm.pages_limit={pages}), then restart.</source>
      <translation>Heben Sie die Grenze auf {wanted} an (ttm.pages_limit={pages}), und starten Sie dann neu.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Programs may pick the integrated GPU instead of {gpu}.</source>
      <translation>Programme wählen möglicherweise die integrierte GPU statt {gpu}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Make only the card visible to programs. A setup made by this assistant does that automatically.</source>
      <translation>Machen Sie für Programme nur die Karte sichtbar. Eine vom Assistenten erstellte Installation tut das automatisch.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} selects the integrated GPU and hides {gpu}.</source>
      <translation>{variable} wählt die integrierte GPU und verbirgt {gpu}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Remove it from your shell's start-up files, or select the card.</source>
      <translation>Entfernen Sie die Variable aus den Startdateien Ihrer Shell, oder wählen Sie die Karte.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} hides every GPU.</source>
      <translation>{variable} verbirgt alle GPUs.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>An empty or out-of-range value selects nothing. Remove it from your shell's start-up files.</source>
      <translation>Ein leerer Wert oder einer außerhalb des Bereichs wählt nichts aus. Entfernen Sie die Variable aus den Startdateien Ihrer Shell.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} is set but empty, which stops ROCm from starting.</source>
      <translation>{variable} ist gesetzt, aber leer, weshalb ROCm nicht startet.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Unset it instead, and remove it from your shell's start-up files.</source>
      <translation>Löschen Sie die Variable stattdessen mit unset und entfernen Sie sie aus den Startdateien Ihrer Shell.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} is not a version such as 10.3.0, which stops ROCm from starting.</source>
      <translation>{variable} ist keine Version wie 10.3.0, weshalb ROCm nicht startet.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Remove it from your shell's start-up files. A setup made by this assistant sets it only where it is needed.</source>
      <translation>Entfernen Sie die Variable aus den Startdateien Ihrer Shell. Eine vom Assistenten erstellte Installation setzt sie nur, wo sie nötig ist.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} makes {gpu} identify as {posed}, which causes crashes.</source>
      <translation>Durch {variable} gibt sich {gpu} als {posed} aus, was zu Abstürzen führt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>It is probably left over from another card or an old guide. Remove it from your shell's start-up files.</source>
      <translation>Die Variable stammt wahrscheinlich von einer anderen Karte oder aus einer alten Anleitung. Entfernen Sie sie aus den Startdateien Ihrer Shell.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} makes {gpu} identify as {posed}, whose code may not run correctly on it.</source>
      <translation>Durch {variable} gibt sich {gpu} als {posed} aus, dessen Code darauf vielleicht nicht korrekt läuft.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Remove it from your shell's start-up files and use packages made for {target}.</source>
      <translation>Entfernen Sie die Variable aus den Startdateien Ihrer Shell und verwenden Sie Pakete für {target}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} is set, but this setup does not need it.</source>
      <translation>{variable} ist gesetzt, aber diese Installation benötigt die Variable nicht.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>It would select code that is not installed. The setup's activation script unsets it; remove it from your shell's start-up files too.</source>
      <translation>Die Variable würde Code wählen, der nicht installiert ist. Das Aktivierungsskript der Installation löscht sie; entfernen Sie sie auch aus den Startdateien Ihrer Shell.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Secure Boot may be refusing the amdgpu driver that DKMS built.</source>
      <translation>Möglicherweise lehnt Secure Boot den von DKMS gebauten amdgpu-Treiber ab.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Remove amdgpu-dkms and use your distribution's signed driver. Or enrol the DKMS key with the command below, restart, and confirm it.</source>
      <translation>Entfernen Sie amdgpu-dkms und verwenden Sie den signierten Treiber Ihrer Distribution. Oder registrieren Sie den DKMS-Schlüssel mit dem Befehl unten, starten Sie neu und bestätigen Sie ihn.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Only {free} is free in {path}.</source>
      <translation>In {path} sind nur {free} frei.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>A PyTorch setup takes several GiB. Free some space, or choose a location on another disk.</source>
      <translation>Eine PyTorch-Installation belegt mehrere GiB. Schaffen Sie Platz, oder wählen Sie einen Speicherort auf einem anderen Datenträger.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The setup needs at least {needed}, but only {free} is free in {path}.</source>
      <translation>Die Installation benötigt mindestens {needed}, aber in {path} sind nur {free} frei.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Free some space, or choose a location on another disk.</source>
      <translation>Schaffen Sie Platz, oder wählen Sie einen Speicherort auf einem anderen Datenträger.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The temporary folder {path} has only {free} free.</source>
      <translation>Im temporären Ordner {path} sind nur {free} frei.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The assistant keeps its downloads elsewhere. When you run pip yourself, point TMPDIR at a larger disk.</source>
      <translation>Der Assistent legt seine Downloads woanders ab. Wenn Sie pip selbst ausführen, setzen Sie TMPDIR auf einen Ordner auf einem größeren Datenträger.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{gpu} is not in this catalogue, which dates from {date}.</source>
      <translation>{gpu} steht nicht in diesem Katalog vom {date}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Any advice for it is untested. Load a newer catalogue, or update the assistant.</source>
      <translation>Alle Empfehlungen dafür sind ungetestet. Laden Sie einen neueren Katalog, oder aktualisieren Sie den Assistenten.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>No known ROCm release works for {gpu} on this machine.</source>
      <translation>Keine bekannte ROCm-Version funktioniert auf diesem Rechner mit {gpu}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The “Ruled out” list gives the reason for each release. PyTorch's CPU build works without ROCm.</source>
      <translation>Die Liste „Ausgeschlossen“ nennt für jede Version den Grund. Der CPU-Build von PyTorch funktioniert ohne ROCm.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{component} is not available for {gpu}.</source>
      <translation>{component} gibt es für {gpu} nicht.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The closest alternative is {nearest}, from “{stack}”.</source>
      <translation>Die nächstliegende Alternative ist {nearest} aus „{stack}“.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{component} is not part of this choice.</source>
      <translation>{component} gehört nicht zu dieser Auswahl.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>For {gpu} it comes with {stack}.</source>
      <translation>Für {gpu} ist es hier enthalten: {stack}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>These packages need Python {versions}, and none of those is installed.</source>
      <translation>Diese Pakete benötigen Python {versions}, und keine dieser Versionen ist installiert.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Install Python {python} from your distribution, or install uv or conda, which can fetch it.</source>
      <translation>Installieren Sie Python {python} aus Ihrer Distribution, oder installieren Sie uv oder conda, die es holen können.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The build needs software that is not installed: {names}.</source>
      <translation>Der Build benötigt Software, die nicht installiert ist: {names}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Install it with your distribution's package manager.</source>
      <translation>Installieren Sie sie mit der Paketverwaltung Ihrer Distribution.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The catalogue that you loaded cannot be read, so the built-in one is in use.</source>
      <translation>Der von Ihnen geladene Katalog ist nicht lesbar, daher wird der eingebaute verwendet.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Load it again, or switch back to the built-in catalogue permanently.</source>
      <translation>Laden Sie ihn erneut, oder kehren Sie dauerhaft zum eingebauten zurück.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>This advice dates from {date}, and AMD releases a new ROCm about every six weeks.</source>
      <translation>Diese Empfehlung stammt vom {date}, und AMD veröffentlicht etwa alle sechs Wochen ein neues ROCm.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Update the assistant, or load a newer catalogue. Until then, newer releases found in the package indexes are offered as untested.</source>
      <translation>Aktualisieren Sie den Assistenten oder laden Sie einen neueren Katalog. Bis dahin werden neuere Versionen aus den Paketindizes als ungetestet angeboten.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{index} has had no new release for {target} since {date}.</source>
      <translation>{index} hat seit {date} keine neue Version für {target} erhalten.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>AMD may have moved its packages to a new address, as it has before. Update the assistant, or load a newer catalogue. If this is a mirror, it may no longer be maintained.</source>
      <translation>AMD hat seine Pakete vielleicht wie schon früher an eine neue Adresse verlegt. Aktualisieren Sie den Assistenten oder laden Sie einen neueren Katalog. Falls dies ein Spiegelserver ist, wird er vielleicht nicht mehr gepflegt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>A package index could not be checked for new releases.</source>
      <translation>Ein Paketindex konnte nicht nach neuen Versionen abgefragt werden.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The recommendation is based on the catalogue, and on the last successful check if there was one.</source>
      <translation>Die Empfehlung beruht auf dem Katalog und auf der letzten erfolgreichen Abfrage, falls es eine gab.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>This is NixOS, where prebuilt Python packages (wheels) cannot find the system's libraries.</source>
      <translation>Dies ist NixOS, wo fertige Python-Pakete (Wheels) die Bibliotheken des Systems nicht finden.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Turn on programs.nix-ld with stdenv.cc.cc.lib, zlib, zstd, xz and numactl among its libraries, and use a Python from uv or conda, since that of nixpkgs does not go through nix-ld. Triton also needs a C compiler on the PATH. Or use the torchWithRocm of nixpkgs.</source>
      <translation>Schalten Sie programs.nix-ld ein, mit stdenv.cc.cc.lib, zlib, zstd, xz und numactl unter seinen Bibliotheken, und verwenden Sie ein Python von uv oder conda, da das von nixpkgs nicht über nix-ld läuft. Triton benötigt außerdem einen C-Compiler im PATH. Oder verwenden Sie torchWithRocm aus nixpkgs.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{path} already contains files that are not from this assistant.</source>
      <translation>{path} enthält bereits Dateien, die nicht von diesem Assistenten stammen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Choose a new or empty folder.</source>
      <translation>Wählen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{path} already contains a different setup.</source>
      <translation>{path} enthält bereits eine andere Installation.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Choose another folder to keep both, or remove that setup first.</source>
      <translation>Wählen Sie einen anderen Ordner, damit beide nebeneinander bestehen können, oder entfernen Sie zuerst jene Installation.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>You cannot create or write to the folder {path}.</source>
      <translation>Sie können den Ordner {path} nicht anlegen oder nicht hineinschreiben.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Choose a folder of your own, such as one in your home folder.</source>
      <translation>Wählen Sie einen eigenen Ordner, etwa in Ihrem persönlichen Ordner.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Restart the machine to give {gpu} its new memory limit.</source>
      <translation>Starten Sie den Rechner neu, damit die neue Speichergrenze für {gpu} gilt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The limit of {wanted} is set, and takes effect after a restart.</source>
      <translation>Die Grenze von {wanted} ist gesetzt und gilt nach einem Neustart.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Restart the machine to start the driver with {setting}.</source>
      <translation>Starten Sie den Rechner neu, damit der Treiber mit {setting} startet.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The option is set, and takes effect after a restart.</source>
      <translation>Die Option ist gesetzt und gilt nach einem Neustart.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The new memory limit has taken effect: {gpu} can use {wanted}.</source>
      <translation>Die neue Speichergrenze ist wirksam: {gpu} kann {wanted} nutzen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>It can be undone, like every change to the system.</source>
      <translation>Das lässt sich wie jede Systemänderung rückgängig machen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The option has taken effect: the driver runs with {setting}.</source>
      <translation>Die Option ist wirksam: Der Treiber läuft mit {setting}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{other} in {file} overrides {setting}.</source>
      <translation>{other} in {file} hat Vorrang vor {setting}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Remove it from that file, rebuild the boot image (initramfs), then restart.</source>
      <translation>Entfernen Sie die Angabe aus dieser Datei, erstellen Sie das Boot-Image (initramfs) neu, und starten Sie dann neu.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{other} on the kernel's command line overrides {setting}.</source>
      <translation>{other} in der Kernel-Befehlszeile hat Vorrang vor {setting}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Remove it from the kernel's command line.</source>
      <translation>Entfernen Sie die Angabe aus der Kernel-Befehlszeile.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The machine was restarted, but the driver runs without {setting}.</source>
      <translation>Der Rechner wurde neu gestartet, aber der Treiber läuft ohne {setting}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The boot image probably lacks the new file, or the driver is built into the kernel. Put the option on the kernel's command line instead.</source>
      <translation>Wahrscheinlich fehlt die neue Datei im Boot-Image, oder der Treiber ist fest in den Kernel eingebaut. Tragen Sie die Option stattdessen in die Kernel-Befehlszeile ein.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The assistant cannot tell whether the driver runs with {setting}.</source>
      <translation>Ob der Treiber mit {setting} läuft, lässt sich nicht feststellen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>It is set, but the driver is not loaded or does not show its options.</source>
      <translation>Die Option ist gesetzt, aber der Treiber ist nicht geladen oder zeigt seine Optionen nicht.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The assistant cannot set the driver's options on this system.</source>
      <translation>Der Assistent kann die Treiberoptionen auf diesem System nicht setzen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Put {option} on the kernel's command line.</source>
      <translation>Tragen Sie {option} in die Kernel-Befehlszeile ein.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Under WSL, the graphics driver belongs to Windows.</source>
      <translation>Unter WSL gehört der Grafiktreiber zu Windows.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Its settings are in AMD's Windows software.</source>
      <translation>Seine Einstellungen finden Sie in AMDs Windows-Software.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The change has taken effect: {variable} is no longer set.</source>
      <translation>Die Änderung ist wirksam: {variable} ist nicht mehr gesetzt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Terminals that were open before still have it.</source>
      <translation>Terminals, die schon vorher offen waren, haben die Variable noch.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} is still set in this session.</source>
      <translation>In dieser Sitzung ist {variable} noch gesetzt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Log out and in again. If it is still set, it comes from somewhere other than a start-up file.</source>
      <translation>Melden Sie sich ab und wieder an. Ist die Variable auch dann noch da, wird sie von etwas anderem als einer Startdatei gesetzt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{variable} is also set in {file}, line {line}.</source>
      <translation>{variable} wird auch in {file}, Zeile {line} gesetzt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Remove it there too.</source>
      <translation>Entfernen Sie die Variable auch dort.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The driver that DKMS built is installed, but not yet running.</source>
      <translation>Der von DKMS gebaute Treiber ist installiert, läuft aber noch nicht.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Restart the machine. If this message remains, the driver did not build for this kernel; check with “dkms status”.</source>
      <translation>Starten Sie den Rechner neu. Bleibt diese Meldung, ließ sich der Treiber für diesen Kernel nicht bauen; „dkms status“ gibt Auskunft.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>AMD's DKMS driver will replace your kernel's own graphics driver.</source>
      <translation>AMDs DKMS-Treiber wird den Grafiktreiber Ihres Kernels ersetzen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The kernel's driver is usually enough. The DKMS one is rebuilt for each kernel update and can fail to build, and Secure Boot refuses it until you enrol its key; either leaves you without graphics. It needs a restart.</source>
      <translation>Der Treiber des Kernels genügt meist. Der DKMS-Treiber wird bei jedem Kernel-Update neu gebaut, was fehlschlagen kann, und Secure Boot lehnt ihn ab, bis Sie seinen Schlüssel registrieren; in beiden Fällen haben Sie keine Grafik. Ein Neustart ist nötig.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>This build is likely to need {needed} of memory even with one job, and the machine has {memory}.</source>
      <translation>Dieser Build benötigt selbst mit einem Job wahrscheinlich {needed} Arbeitsspeicher, und der Rechner hat {memory}.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Add swap space before you start, or choose another way to install.</source>
      <translation>Fügen Sie vor dem Start Swap hinzu, oder wählen Sie einen anderen Installationsweg.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>This build needs Python {versions}, and none of those is installed.</source>
      <translation>Dieser Build benötigt Python {versions}, und keine dieser Versionen ist installiert.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Install one from your distribution, or with uv.</source>
      <translation>Installieren Sie eine aus Ihrer Distribution oder mit uv.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>A program has locked the clocks of {gpu} at “{level}”, so they no longer follow the load.</source>
      <translation>Ein Programm hat den Takt von {gpu} auf „{level}“ festgelegt, sodass er der Last nicht mehr folgt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Let the driver control the clocks again. A tuning tool such as LACT or CoreCtrl may lock them again.</source>
      <translation>Lassen Sie den Treiber den Takt wieder steuern. Ein Tuning-Werkzeug wie LACT oder CoreCtrl kann ihn erneut festlegen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{name} ({pid}) keeps the clocks of {gpu} high without giving it work.</source>
      <translation>{name} ({pid}) hält den Takt von {gpu} hoch, ohne ihr Arbeit zu geben.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The driver holds the clocks up while any process has a compute queue. End that process if you no longer need it; it is often a worker or a notebook's kernel.</source>
      <translation>Der Treiber hält den Takt hoch, solange ein Prozess eine Rechenwarteschlange hat. Beenden Sie diesen Prozess, wenn Sie ihn nicht mehr brauchen; oft ist es ein Worker oder der Kernel eines Notebooks.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>A process keeps the clocks of {gpu} high without giving it work.</source>
      <translation>Ein Prozess hält den Takt von {gpu} hoch, ohne ihr Arbeit zu geben.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Its process ID on the host is {pid}, which differs from its ID in this container. End it on the host if you no longer need it.</source>
      <translation>Auf dem Host hat er die Prozess-ID {pid}, in diesem Container eine andere. Beenden Sie ihn dort, wenn Sie ihn nicht mehr brauchen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>{gpu} shows full load while {name} ({pid}) is idle, which is a known fault of its firmware.</source>
      <translation>{gpu} zeigt Volllast, obwohl {name} ({pid}) untätig ist; das ist ein bekannter Firmwarefehler.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>End that program, and start it again with the variable below. A newer linux-firmware may fix this permanently.</source>
      <translation>Beenden Sie das Programm und starten Sie es mit der Variablen unten erneut. Ein neueres linux-firmware behebt es vielleicht dauerhaft.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Process {pid} has ended, but its queue on {gpu} has not.</source>
      <translation>Prozess {pid} ist beendet, seine Warteschlange auf {gpu} aber nicht.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The queue has probably hung; “MES failed to respond” or “Failed to evict” in the kernel log confirms it. If this stays, save your work and restart the machine.</source>
      <translation>Die Warteschlange hängt wahrscheinlich; „MES failed to respond“ oder „Failed to evict“ im Kernelprotokoll bestätigt das. Bleibt es so, speichern Sie Ihre Arbeit und starten Sie den Rechner neu.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The memory clock of {gpu} stays high while it is idle.</source>
      <translation>Der Speichertakt von {gpu} bleibt im Leerlauf hoch.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>That is usual with several displays or a high refresh rate, and has nothing to do with ROCm.</source>
      <translation>Das ist bei mehreren Bildschirmen oder hoher Bildwiederholrate üblich und hat nichts mit ROCm zu tun.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>The core clock of {gpu} stays high while it is idle, and no compute process holds it.</source>
      <translation>Der Kerntakt von {gpu} bleibt im Leerlauf hoch, ohne dass ein Rechenprozess ihn hält.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/findings.toml" />
      <source>Look for a tuning tool that has set a power profile or a minimum clock speed.</source>
      <translation>Suchen Sie nach einem Tuning-Werkzeug, das ein Energieprofil oder einen Mindesttakt gesetzt hat.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Linux {kernel} lacks a fix that {gpu} needs; programs may hang or crash.</source>
      <translation>Linux {kernel} fehlt eine Korrektur, die {gpu} benötigt; Programme können hängen oder abstürzen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Install Linux 6.18.4 or newer. Ubuntu has the fix in its HWE kernel from 6.17.0-19 and its OEM kernel from 6.14.0-1018.</source>
      <translation>Installieren Sie Linux 6.18.4 oder neuer. Ubuntu enthält die Korrektur im HWE-Kernel ab 6.17.0-19 und im OEM-Kernel ab 6.14.0-1018.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Until you install a newer kernel, a driver option can prevent hangs on {gpu}.</source>
      <translation>Bis Sie einen neueren Kernel installieren, kann eine Treiberoption Hänger von {gpu} vermeiden.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>AMD advises amdgpu.cwsr_enable=0 for such kernels.</source>
      <translation>AMD rät bei solchen Kerneln zu amdgpu.cwsr_enable=0.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>ROCm {rocm} does not work with the kernels that {gpu} needs.</source>
      <translation>ROCm {rocm} funktioniert nicht mit den Kerneln, die {gpu} benötigt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use ROCm 7.2.1 or newer.</source>
      <translation>Verwenden Sie ROCm 7.2.1 oder neuer.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The firmware of {gpu} (MES 0x83) is known to cause hangs and memory faults.</source>
      <translation>Die Firmware von {gpu} (MES 0x83) verursacht bekanntermaßen Hänger und Speicherzugriffsfehler.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>It came with linux-firmware 20251125. Install another release; 20260110 is reported to be good. If amdgpu-dkms-firmware is installed, update or remove it too, since it hides the newer files.</source>
      <translation>Sie kam mit linux-firmware 20251125. Installieren Sie eine andere Version; 20260110 gilt Berichten zufolge als gut. Falls amdgpu-dkms-firmware installiert ist, aktualisieren oder entfernen Sie es ebenfalls, da es die neueren Dateien verdeckt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The firmware of {gpu} (MES 0x80) is reported to hang during long computations.</source>
      <translation>Die Firmware von {gpu} (MES 0x80) bleibt Berichten zufolge bei langen Berechnungen hängen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Update linux-firmware, and amdgpu-dkms-firmware if that is installed. The kernel option amdgpu.cwsr_enable=0 has helped some users.</source>
      <translation>Aktualisieren Sie linux-firmware und, falls installiert, amdgpu-dkms-firmware. Die Kerneloption amdgpu.cwsr_enable=0 hat manchen Benutzern geholfen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Programs that compute on {gpu} are reported to crash under Linux {kernel}.</source>
      <translation>Programme, die auf {gpu} rechnen, stürzen Berichten zufolge unter Linux {kernel} ab.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use a later Linux 6.12, or another series; 6.11 worked.</source>
      <translation>Verwenden Sie ein späteres Linux 6.12 oder eine andere Reihe; 6.11 war in Ordnung.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>AMD's DKMS driver is installed, but {gpu} needs the kernel's own driver.</source>
      <translation>AMDs DKMS-Treiber ist installiert, aber {gpu} benötigt den Treiber des Kernels.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>On Ryzen processors it is a known cause of memory faults and hangs. Remove amdgpu-dkms and amdgpu-dkms-firmware.</source>
      <translation>Auf Ryzen-CPUs ist er eine bekannte Ursache für Speicherzugriffsfehler und Hänger. Entfernen Sie amdgpu-dkms und amdgpu-dkms-firmware.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The files in /lib/firmware/updates/amdgpu take priority over your distribution's firmware, so firmware updates have no effect.</source>
      <translation>Die Dateien in /lib/firmware/updates/amdgpu verdecken die Firmware Ihrer Distribution, daher bewirkt deren Aktualisierung nichts.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The package amdgpu-dkms-firmware puts them there: update or remove it. If you copied them there yourself, move them away.</source>
      <translation>Das Paket amdgpu-dkms-firmware legt sie dort ab: Aktualisieren oder entfernen Sie es. Wenn Sie sie selbst dorthin kopiert haben, verschieben Sie sie an einen anderen Ort.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>ROCm's compile cache can hand a newly built library the wrong GPU code.</source>
      <translation>Der Kompilier-Cache von ROCm kann einer neu gebauten Bibliothek den falschen GPU-Code liefern.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The setup avoids it by setting AMD_COMGR_CACHE=0.</source>
      <translation>Die Installation vermeidet das, indem sie AMD_COMGR_CACHE=0 setzt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Training on {gpu} can reset the GPU under ROCm {rocm}.</source>
      <translation>Training auf {gpu} kann unter ROCm {rocm} die GPU zurücksetzen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The setup avoids it by setting TORCH_BLAS_PREFER_HIPBLASLT=0.</source>
      <translation>Die Installation vermeidet das, indem sie TORCH_BLAS_PREFER_HIPBLASLT=0 setzt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Under WSL, ROCm {rocm} makes illegal memory accesses on {gpu}, or copies very slowly.</source>
      <translation>Unter WSL greift ROCm {rocm} auf {gpu} unzulässig auf Speicher zu oder kopiert sehr langsam.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use ROCm 10.1.0.</source>
      <translation>Verwenden Sie ROCm 10.1.0.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Under WSL, the wheels of ROCm {rocm} need a library that AMD no longer packages.</source>
      <translation>Unter WSL brauchen die Wheels von ROCm {rocm} eine Bibliothek, die AMD nicht mehr als Paket anbietet.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use ROCm 10.1 or newer.</source>
      <translation>Verwenden Sie ROCm 10.1 oder neuer.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Under Linux {kernel}, a model can take minutes to load onto {gpu}, though results are still correct.</source>
      <translation>Unter Linux {kernel} kann das Laden eines Modells auf {gpu} Minuten dauern, auch wenn die Ergebnisse stimmen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use Linux 7.1.1, 7.0.13, 6.18.63 or Ubuntu's 7.0.0-30, or a later one of these series. Or have the program load its model without mmap.</source>
      <translation>Verwenden Sie Linux 7.1.1, 7.0.13, 6.18.63 oder Ubuntus 7.0.0-30 oder eine spätere Version dieser Reihen. Oder lassen Sie das Programm sein Modell ohne mmap laden.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Under ROCm {rocm}, one processor core is reported to stay busy after any work on {gpu}.</source>
      <translation>Unter ROCm {rocm} bleibt Berichten zufolge nach jeder Arbeit auf {gpu} ein CPU-Kern ausgelastet.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Results are not affected. Later releases are reported to fix this.</source>
      <translation>Den Ergebnissen schadet das nicht. Spätere Versionen sollen die Korrektur enthalten.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Two users report page faults and resets of cards like {gpu} under Linux 6.18 to 7.0.</source>
      <translation>Zwei Benutzer berichten von Seitenfehlern und Resets bei Karten wie {gpu} unter Linux 6.18 bis 7.0.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>If this happens to you, try Linux 6.17.9 or 6.12, which worked.</source>
      <translation>Falls das bei Ihnen auftritt, versuchen Sie Linux 6.17.9 oder 6.12, die funktioniert haben.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Under ROCm {rocm}, bfloat16 attention on {gpu} is reported to give NaN above about 14,300 tokens.</source>
      <translation>Unter ROCm {rocm} liefert bfloat16-Attention auf {gpu} Berichten zufolge ab etwa 14.300 Token NaN.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use ROCm 7.14 or newer for such long inputs.</source>
      <translation>Verwenden Sie für so lange Eingaben ROCm 7.14 oder neuer.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>With ROCm {rocm} and Ubuntu's Linux {kernel}, every copy to {gpu} is reported to cause a memory fault.</source>
      <translation>Mit ROCm {rocm} und Ubuntus Linux {kernel} verursacht Berichten zufolge jeder Kopiervorgang auf {gpu} einen Speicherzugriffsfehler.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Ubuntu's 6.14.0-1018-oem kernel worked.</source>
      <translation>Ubuntus Kernel 6.14.0-1018-oem hat funktioniert.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Under ROCm {rocm}, {gpu} is reported to stop with “Memory in use” when it loads its first model.</source>
      <translation>Unter ROCm {rocm} bricht {gpu} Berichten zufolge beim Laden des ersten Modells mit „Memory in use“ ab.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>ROCm 7.13 worked.</source>
      <translation>ROCm 7.13 funktionierte.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The firmware of {gpu} (MES 0x84) keeps it at full load while it is idle.</source>
      <translation>Die Firmware von {gpu} (MES 0x84) hält sie im Leerlauf auf Volllast.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Update linux-firmware; AMD recommends MES 0x8b. If amdgpu-dkms-firmware is installed, update or remove it too, since it hides the newer files.</source>
      <translation>Aktualisieren Sie linux-firmware; AMD empfiehlt MES 0x8b. Falls amdgpu-dkms-firmware installiert ist, aktualisieren oder entfernen Sie es ebenfalls, da es die neueren Dateien verdeckt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>ROCm {rocm} fails to start for every GPU while a Polaris card is in the machine.</source>
      <translation>ROCm {rocm} startet für keine GPU, solange eine Polaris-Karte im Rechner steckt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use ROCm 6.4 or older. For a newer ROCm, take the Polaris card out or bind it to vfio-pci.</source>
      <translation>Verwenden Sie ROCm 6.4 oder älter. Für ein neueres ROCm bauen Sie die Polaris-Karte aus oder binden sie an vfio-pci.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>{gpu} is reported to crash or hang under Linux {kernel}.</source>
      <translation>{gpu} stürzt Berichten zufolge unter Linux {kernel} ab oder bleibt hängen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use Linux 6.15.8 or newer, or one before 6.12.</source>
      <translation>Verwenden Sie Linux 6.15.8 oder neuer, oder eine Version vor 6.12.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>An unpatched rocBLAS can return wrong numbers on {gpu} without reporting an error.</source>
      <translation>Ein ungepatchtes rocBLAS kann auf {gpu} falsche Zahlen liefern, ohne einen Fehler zu melden.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Compare results with the CPU before you trust them, or use a build without the r9nano assembly kernels.</source>
      <translation>Vergleichen Sie Ergebnisse mit der CPU, bevor Sie ihnen trauen, oder verwenden Sie einen Build ohne die r9nano-Assembler-Kernel.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Training on {gpu} gave NaN with every ROCm that users tried.</source>
      <translation>Training auf {gpu} ergab NaN, und zwar mit jedem ROCm, das Benutzer ausprobiert haben.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Running an already trained model gave correct results. Train on the CPU or another GPU.</source>
      <translation>Ein fertig trainiertes Modell lief korrekt. Trainieren Sie auf der CPU oder einer anderen GPU.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>PyTorch for ROCm 6.0 crashes on {gpu}.</source>
      <translation>PyTorch für ROCm 6.0 stürzt auf {gpu} ab.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use ROCm 6.1 or newer.</source>
      <translation>Verwenden Sie ROCm 6.1 oder neuer.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>{gpu} has needed extra settings under ROCm 5.7.</source>
      <translation>{gpu} benötigte unter ROCm 5.7 zusätzliche Einstellungen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>If programs hang, try HSA_ENABLE_SDMA=0 and HSA_ENABLE_INTERRUPT=0. They slow down copies.</source>
      <translation>Wenn Programme hängen, versuchen Sie HSA_ENABLE_SDMA=0 und HSA_ENABLE_INTERRUPT=0. Das verlangsamt Kopiervorgänge.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>This system's glibc may refuse to load the libraries of ROCm {rocm}.</source>
      <translation>Die glibc dieses Systems lädt die Bibliotheken von ROCm {rocm} möglicherweise nicht.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>If importing torch says “cannot enable executable stack”, run “patchelf --clear-execstack” on libamdhip64.so and libhiprtc.so in torch/lib, or choose a newer ROCm.</source>
      <translation>Meldet der Import von torch „cannot enable executable stack“, wenden Sie „patchelf --clear-execstack“ auf libamdhip64.so und libhiprtc.so in torch/lib an, oder wählen Sie ein neueres ROCm.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Under Linux {kernel}, {gpu} can compute only in the {vram} that the firmware reserves for it.</source>
      <translation>Unter Linux {kernel} kann {gpu} nur in dem Bereich rechnen, den die Firmware reserviert hat ({vram}).</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Raise the UMA frame buffer size in the firmware settings, or install Linux 6.10 or newer, which lets it use system memory.</source>
      <translation>Erhöhen Sie die Größe des UMA-Framebuffers in den Firmware-Einstellungen, oder installieren Sie Linux 6.10 oder neuer, womit die GPU den Arbeitsspeicher nutzen kann.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>AMD lists occasional hangs on {gpu}, with every ROCm release.</source>
      <translation>AMD nennt gelegentliche Hänger auf {gpu}, mit jeder ROCm-Version.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>If this happens to you, try the driver option amdgpu.cwsr_enable=0. It stopped the hangs for several users when newer firmware did not. The desktop may then stutter during long computations.</source>
      <translation>Treten sie bei Ihnen auf, versuchen Sie die Treiberoption amdgpu.cwsr_enable=0; sie hat mehreren Benutzern geholfen, bei denen neuere Firmware nichts brachte. Der Desktop kann dann bei langen Berechnungen ruckeln.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The processor lacks AVX or F16C, which prebuilt ROCm libraries may use.</source>
      <translation>Der CPU fehlt AVX oder F16C; fertige ROCm-Bibliotheken nutzen diese Befehle möglicherweise.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use ROCm 6.3 or newer, or build from source. If a program still stops with “Illegal instruction”, this is why. In a virtual machine, pass the host's CPU model through.</source>
      <translation>Verwenden Sie ROCm 6.3 oder neuer, oder bauen Sie aus dem Quellcode. Bricht ein Programm dennoch mit „Illegal instruction“ ab, ist dies der Grund. Reichen Sie in einer virtuellen Maschine das CPU-Modell des Hosts durch.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>The rocBLAS of ROCm {rocm} needs AVX and F16C, which this processor lacks.</source>
      <translation>Das rocBLAS von ROCm {rocm} benötigt AVX und F16C, die dieser CPU fehlen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Use ROCm 6.3 or newer.</source>
      <translation>Verwenden Sie ROCm 6.3 oder neuer.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>bitsandbytes {version} can give NaN when a 4-bit model generates text on an AMD GPU.</source>
      <translation>bitsandbytes {version} kann NaN liefern, wenn ein 4-Bit-Modell auf einer AMD-GPU Text erzeugt.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/known-bad.toml" />
      <source>Install bitsandbytes 0.50.0 or newer.</source>
      <translation>Installieren Sie bitsandbytes 0.50.0 oder neuer.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>AMD's packages for your GPU</source>
      <translation>AMDs Pakete für Ihre GPU</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>PyTorch's own ROCm packages</source>
      <translation>ROCm-Pakete von PyTorch</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>Fedora's ROCm packages</source>
      <translation>ROCm-Pakete von Fedora</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>AMD's system packages</source>
      <translation>AMDs Systempakete</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>AMD's installer (amdgpu-install)</source>
      <translation>AMDs Installationsprogramm (amdgpu-install)</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>Debian's ROCm packages</source>
      <translation>ROCm-Pakete von Debian</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>Arch Linux's ROCm packages</source>
      <translation>ROCm-Pakete von Arch Linux</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>Ubuntu's ROCm packages</source>
      <translation>ROCm-Pakete von Ubuntu</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>AMD's nightly packages</source>
      <translation>AMDs Nightly-Pakete</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>Build on your ROCm</source>
      <translation>Auf Ihrem ROCm aufbauen</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>Build from source</source>
      <translation>Aus dem Quellcode bauen</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>Build an older ROCm from source</source>
      <translation>Älteres ROCm aus dem Quellcode bauen</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/stacks.toml" />
      <source>Community container for Polaris</source>
      <translation>Community-Container für Polaris</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Kernel and firmware come with SteamOS. Update it in its settings.</source>
      <translation>Kernel und Firmware kommen mit SteamOS. Aktualisieren Sie es in seinen Einstellungen.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>There is no known way to do this on SteamOS that survives a system update.</source>
      <translation>Unter SteamOS ist dafür kein Weg bekannt, der ein Systemupdate übersteht.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Kernel and firmware come with the system's image. Update that, then restart:</source>
      <translation>Kernel und Firmware kommen mit dem Image des Systems. Aktualisieren Sie es, und starten Sie dann neu:</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>With GRUB, add {option} to GRUB_CMDLINE_LINUX_DEFAULT in this file, then restart:</source>
      <translation>Fügen Sie bei GRUB in dieser Datei {option} zu GRUB_CMDLINE_LINUX_DEFAULT hinzu, und starten Sie dann neu:</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>With GRUB, remove it from this file, then restart:</source>
      <translation>Entfernen Sie bei GRUB die Angabe aus dieser Datei, und starten Sie dann neu:</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Choose an earlier snapshot in the boot menu.</source>
      <translation>Wählen Sie im Bootmenü einen früheren Snapshot.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>If the previous image had another kernel, go back to it, then restart:</source>
      <translation>Hatte das vorherige Image einen anderen Kernel, kehren Sie zu ihm zurück, und starten Sie dann neu:</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>This sets the option for the next boot. If {name} is already set, use --replace instead of --append-if-missing; --delete undoes it.</source>
      <translation>Das setzt die Option für den nächsten Start. Ist {name} bereits gesetzt, schreiben Sie --replace statt --append-if-missing; --delete macht es rückgängig.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Run this, then restart:</source>
      <translation>Führen Sie dies aus, und starten Sie dann neu:</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Remove the DKMS driver from the system's image.</source>
      <translation>Entfernen Sie den DKMS-Treiber aus dem Image des Systems.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Pop!_OS ships its own kernel and firmware with its updates. Run this, then restart:</source>
      <translation>Pop!_OS liefert Kernel und Firmware selbst, mit seinen Updates. Führen Sie dies aus, und starten Sie dann neu:</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Proxmox has its own kernels, which come with its updates. Run this, then restart:</source>
      <translation>Proxmox hat eigene Kernel, die mit seinen Updates kommen. Führen Sie dies aus, und starten Sie dann neu:</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>This installs Linux 6.8, the last for Ubuntu 22.04; a later one needs Ubuntu 24.04. Then restart.</source>
      <translation>Das installiert Linux 6.8, das letzte für Ubuntu 22.04; ein späteres erfordert Ubuntu 24.04. Starten Sie danach neu.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>This installs the newest kernel for Ubuntu 24.04. Then restart.</source>
      <translation>Das installiert den neuesten Kernel für Ubuntu 24.04. Starten Sie danach neu.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>This installs the newest kernel and firmware for this Ubuntu release. Then restart.</source>
      <translation>Das installiert den neuesten Kernel und die neueste Firmware für diese Ubuntu-Version. Starten Sie danach neu.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>This installs Linux 6.12; a later one needs Debian 13. Then restart.</source>
      <translation>Das installiert Linux 6.12; ein späteres erfordert Debian 13. Starten Sie danach neu.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Debian's backports have a newer kernel; skip the first line if you already use backports. Then restart.</source>
      <translation>Debians Backports haben einen neueren Kernel; lassen Sie die erste Zeile weg, wenn Sie diese schon nutzen. Starten Sie danach neu.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>This installs the newest firmware; then restart. Downgrading has also helped: install fedora-repos-archive, and run “sudo dnf --enablerepo=updates-archive downgrade amd-gpu-firmware-20251111”.</source>
      <translation>Das installiert die neueste Firmware; starten Sie danach neu. Auch die Rückkehr zu einer älteren hat geholfen: Installieren Sie fedora-repos-archive, und führen Sie „sudo dnf --enablerepo=updates-archive downgrade amd-gpu-firmware-20251111“ aus.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>This system keeps the same kernel version, and gets newer drivers with each minor release. Run this, then restart:</source>
      <translation>Dieses System behält die Versionsnummer seines Kernels und erhält mit jeder Unterversion neuere Treiber. Führen Sie dies aus, und starten Sie dann neu:</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>List the kernels, install one with “sudo mhwd-kernel --install NAME”, then restart:</source>
      <translation>Listen Sie die Kernel auf, installieren Sie einen mit „sudo mhwd-kernel --install NAME“, und starten Sie dann neu:</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Update the whole system, then restart:</source>
      <translation>Aktualisieren Sie das ganze System, und starten Sie dann neu:</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Install the long-term kernel beside this one, and choose it in the boot menu:</source>
      <translation>Installieren Sie den Langzeit-Kernel neben diesem, und wählen Sie ihn im Bootmenü:</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Install the OEM kernel beside this one, and choose it under “Advanced options” in the boot menu:</source>
      <translation>Installieren Sie den OEM-Kernel neben diesem, und wählen Sie ihn im Bootmenü unter „Erweiterte Optionen“ („Advanced options“):</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Earlier kernels stay in the boot menu, often under “Advanced options”. This lists them:</source>
      <translation>Frühere Kernel bleiben im Bootmenü, oft unter „Erweiterte Optionen“ („Advanced options“). Dies listet sie auf:</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>This goes back to the driver and firmware of your distribution. Then restart.</source>
      <translation>Damit kehren Sie zu Treiber und Firmware Ihrer Distribution zurück. Starten Sie danach neu.</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Add “{option}” to boot.kernelParams in your configuration, run this, then restart:</source>
      <translation>Fügen Sie in Ihrer Konfiguration „{option}“ zu boot.kernelParams hinzu, führen Sie dies aus, und starten Sie dann neu:</translation>
    </message>
    <message>
      <location filename="../resources/catalogue/steps.toml" />
      <source>Change the kernel's command line in your boot loader's configuration, then restart.</source>
      <translation>Ändern Sie die Kernel-Befehlszeile in der Konfiguration Ihres Bootloaders, und starten Sie dann neu.</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Hide the integrated GPU</source>
      <translation>Die integrierte GPU verbergen</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Programs can no longer use the integrated GPU for computing. The card is as fast as before.</source>
      <translation>Programme können nicht mehr auf der integrierten GPU rechnen. Die Karte ist so schnell wie zuvor.</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Unset HSA_OVERRIDE_GFX_VERSION</source>
      <translation>HSA_OVERRIDE_GFX_VERSION entfernen</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>The GPU runs the code that was made for it, with no loss of speed.</source>
      <translation>Die GPU führt den für sie erstellten Code aus, ohne an Geschwindigkeit zu verlieren.</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Make {gpu} identify as {posed}</source>
      <translation>{gpu} als {posed} ausgeben</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>The code has the same instruction set, but was tuned for another chip.</source>
      <translation>Der Code hat denselben Befehlssatz, wurde aber für einen anderen Chip optimiert.</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Copy without the DMA engines</source>
      <translation>Ohne die DMA-Einheiten kopieren</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Copies to and from the GPU take its compute units, and can be slower.</source>
      <translation>Kopiervorgänge zur und von der GPU belegen ihre Recheneinheiten und können langsamer sein.</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Wait without interrupts</source>
      <translation>Ohne Interrupts warten</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>A processor core stays busy while a program waits for the GPU.</source>
      <translation>Ein CPU-Kern bleibt ausgelastet, während ein Programm auf die GPU wartet.</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Multiply without hipBLASLt</source>
      <translation>Ohne hipBLASLt multiplizieren</translation>
    </message>
    <message>
      <location filename="../resources/checks/workarounds.toml" />
      <source>Matrix products go through rocBLAS, which can be slower in half precision.</source>
      <translation>Matrixprodukte laufen über rocBLAS, was bei halber Genauigkeit langsamer sein kann.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>AMD's packages for Python hold no development files unless they are asked for.</source>
      <translation>AMDs Pakete für Python enthalten Entwicklungsdateien nur, wenn diese angefordert werden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install “rocm[devel]” of the same version from the same index, run “rocm-sdk init”, and point ROCM_PATH, ROCM_HOME and CMAKE_PREFIX_PATH at “rocm-sdk path --root”.</source>
      <translation>Installieren Sie „rocm[devel]“ in derselben Version aus demselben Index, führen Sie „rocm-sdk init“ aus, und setzen Sie ROCM_PATH, ROCM_HOME und CMAKE_PREFIX_PATH auf die Ausgabe von „rocm-sdk path --root“.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The build needs ROCm's {missing}, which it cannot find.</source>
      <translation>Der Build benötigt {missing} aus ROCm, findet es aber nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install ROCm's development files: rocm-hip-sdk from AMD's repository, or “rocm[devel]” and “rocm-sdk init” with AMD's packages for Python. Point ROCM_PATH and ROCM_HOME at that ROCm, and add its bin folder to PATH and its lib folder to LIBRARY_PATH.</source>
      <translation>Installieren Sie die Entwicklungsdateien von ROCm: rocm-hip-sdk aus AMDs Paketquelle oder, bei AMDs Paketen für Python, „rocm[devel]“ und „rocm-sdk init“. Setzen Sie ROCM_PATH und ROCM_HOME auf dieses ROCm, und fügen Sie dessen Ordner bin zu PATH und den Ordner lib zu LIBRARY_PATH hinzu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install {packages}, and build again.</source>
      <translation>Installieren Sie {packages} und bauen Sie erneut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install it with your distribution's package manager, and build again. On Debian and Ubuntu the package is {debian_packages}.</source>
      <translation>Installieren Sie es mit der Paketverwaltung Ihrer Distribution und bauen Sie erneut. Unter Debian und Ubuntu heißt das Paket {debian_packages}.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The machine ran out of memory.</source>
      <translation>Dem Rechner ist der Arbeitsspeicher ausgegangen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Run fewer jobs at once, close other programs, or add swap. A build without debug information needs much less for linking.</source>
      <translation>Führen Sie weniger Jobs gleichzeitig aus, schließen Sie andere Programme, oder fügen Sie Swap hinzu. Ein Build ohne Debug-Informationen braucht beim Linken viel weniger.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The integrated GPU shares that memory. Start ComfyUI with --disable-mmap, --disable-pinned-memory and --cache-none, reserve little memory for graphics in the BIOS, or add swap.</source>
      <translation>Die integrierte GPU nutzt diesen Speicher mit. Starten Sie ComfyUI mit --disable-mmap, --disable-pinned-memory und --cache-none, reservieren Sie im BIOS nur wenig Grafikspeicher, oder fügen Sie Swap hinzu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Start ComfyUI with --disable-pinned-memory and --cache-none, and on an integrated GPU with --disable-mmap. Or add swap.</source>
      <translation>Starten Sie ComfyUI mit --disable-pinned-memory und --cache-none, bei einer integrierten GPU auch mit --disable-mmap. Oder fügen Sie Swap hinzu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Use a smaller model or context, close other programs, or add swap. If it was a build, run fewer jobs at once.</source>
      <translation>Verwenden Sie ein kleineres Modell oder einen kürzeren Kontext, schließen Sie andere Programme, oder fügen Sie Swap hinzu. War es ein Build, führen Sie weniger Jobs gleichzeitig aus.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The integrated GPU shares that memory. Reserve little memory for graphics in the BIOS, load models with --no-mmap, and use a smaller model or context. If it was a build, run fewer jobs at once.</source>
      <translation>Die integrierte GPU nutzt diesen Speicher mit. Reservieren Sie im BIOS nur wenig Grafikspeicher, laden Sie Modelle mit --no-mmap, und verwenden Sie ein kleineres Modell oder einen kürzeren Kontext. War es ein Build, führen Sie weniger Jobs gleichzeitig aus.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Build with at most {fewer_jobs} at once; finished work is kept. Closing other programs or adding swap helps too.</source>
      <translation>Begrenzen Sie die gleichzeitigen Jobs auf {fewer_jobs}; der bisherige Fortschritt bleibt erhalten. Es hilft auch, andere Programme zu schließen oder Swap hinzuzufügen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The compiler cannot find the standard C++ library.</source>
      <translation>Der Compiler findet die C++-Standardbibliothek nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>ROCm's clang uses the newest GCC on the system, whose C++ part is not installed. “clang++ -v” names its version; install that libstdc++ development package, such as libstdc++-12-dev.</source>
      <translation>Das clang von ROCm verwendet das neueste GCC des Systems, dessen C++-Teil nicht installiert ist. „clang++ -v“ nennt die Version; installieren Sie das passende libstdc++-Entwicklungspaket, etwa libstdc++-12-dev.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>CMake 4 refuses a project that was written for a very old CMake.</source>
      <translation>CMake 4 lehnt ein Projekt ab, das für ein sehr altes CMake geschrieben wurde.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Let it try anyway with the variable below, or use CMake 3.</source>
      <translation>Versuchen Sie es mit der Variablen unten trotzdem, oder verwenden Sie CMake 3.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The project needs another version of CMake.</source>
      <translation>Das Projekt benötigt eine andere Version von CMake.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install one that it supports; pip has every version, as the package cmake.</source>
      <translation>Installieren Sie eine unterstützte; pip bietet jede Version als Paket cmake an.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The project needs CMake {version} or newer.</source>
      <translation>Das Projekt benötigt CMake {version} oder neuer.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The compiler or the sources do not support the GPU target.</source>
      <translation>Der Compiler oder die Quellen unterstützen das GPU-Ziel nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Update the program, and use a ROCm release that knows this GPU, with its own compiler. Build only for your own target, and check its spelling. Or leave out the component that fails.</source>
      <translation>Aktualisieren Sie das Programm, und verwenden Sie eine ROCm-Version, die diese GPU kennt, mit ihrem eigenen Compiler. Bauen Sie nur für Ihr eigenes GPU-Ziel, und prüfen Sie dessen Schreibweise. Oder lassen Sie die fehlschlagende Komponente weg.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>xformers holds no working code for this GPU.</source>
      <translation>xformers enthält keinen funktionierenden Code für diese GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Uninstall it, and use PyTorch's own attention (--use-pytorch-cross-attention in ComfyUI).</source>
      <translation>Deinstallieren Sie es, und verwenden Sie PyTorchs eigene Attention (--use-pytorch-cross-attention in ComfyUI).</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>flash-attention's default back end does not build for this GPU.</source>
      <translation>Das Standard-Backend von flash-attention lässt sich für diese GPU nicht bauen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Build it with the variable below set, and with “pip install --no-build-isolation”; the variable must be set when it runs too. Or uninstall flash-attn, and use PyTorch's own attention (attn_implementation="sdpa").</source>
      <translation>Setzen Sie die Variable unten, und bauen Sie es mit „pip install --no-build-isolation“; die Variable muss auch beim Ausführen gesetzt sein. Oder deinstallieren Sie flash-attn, und verwenden Sie PyTorchs eigene Attention (attn_implementation="sdpa").</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The compiler or the sources do not support {asked}.</source>
      <translation>Der Compiler oder die Quellen unterstützen {asked} nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The library is built with another Tensile than its sources expect.</source>
      <translation>Die Bibliothek wird mit einem anderen Tensile gebaut, als ihre Quellen erwarten.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Use the Tensile of the same release, remove any other from Python's path, and build from a clean folder.</source>
      <translation>Verwenden Sie das Tensile derselben Version, entfernen Sie jedes andere aus dem Python-Pfad und bauen Sie in einem leeren Ordner.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Tensile failed on the library's files, probably because it is not the Tensile that they were written for.</source>
      <translation>Tensile ist an den Dateien der Bibliothek gescheitert, wahrscheinlich weil sie für ein anderes Tensile geschrieben wurden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The compiler is newer and stricter than these sources expect.</source>
      <translation>Der Compiler ist neuer und strenger, als diese Quellen erwarten.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Take a newer release of the sources, or build with an older compiler by setting CC and CXX. Where a header is named, adding that #include also does.</source>
      <translation>Nehmen Sie eine neuere Version der Quellen, oder bauen Sie mit einem älteren Compiler, indem Sie CC und CXX setzen. Wird ein Header genannt, hilft auch das passende #include.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The build needs {missing}, which it cannot find.</source>
      <translation>Der Build benötigt {missing}, findet es aber nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install the development package that holds it. If it is part of ROCm, build and install that part first, and add its folder to CMAKE_PREFIX_PATH.</source>
      <translation>Installieren Sie das Entwicklungspaket, das es enthält. Gehört es zu ROCm, bauen und installieren Sie zuerst diesen Teil und fügen Sie seinen Ordner zu CMAKE_PREFIX_PATH hinzu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The sources are being built for NVIDIA, and need {missing}.</source>
      <translation>Die Quellen werden für NVIDIA gebaut und benötigen {missing}.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Choose their HIP or ROCm back end, with the ROCm build of PyTorch installed first and --no-build-isolation. Some packages have none.</source>
      <translation>Wählen Sie ihr HIP- oder ROCm-Backend; installieren Sie zuvor den ROCm-Build von PyTorch, und verwenden Sie --no-build-isolation. Manche Pakete haben kein solches Backend.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The build needs software that it cannot find.</source>
      <translation>Der Build benötigt Software, die er nicht findet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>CMake cannot find {missing}.</source>
      <translation>CMake findet {missing} nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install its development package. If it is part of ROCm, install or build that part, and point ROCM_PATH and CMAKE_PREFIX_PATH at its folder. AMD's packages for Python need “rocm[devel]” and “rocm-sdk init”.</source>
      <translation>Installieren Sie das zugehörige Entwicklungspaket. Gehört es zu ROCm, installieren oder bauen Sie diesen Teil, und setzen Sie ROCM_PATH und CMAKE_PREFIX_PATH auf seinen Ordner. AMDs Pakete für Python benötigen „rocm[devel]“ und „rocm-sdk init“.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install it, and build again. If it is installed, the build does not look where it is.</source>
      <translation>Installieren Sie es und bauen Sie erneut. Ist es bereits installiert, sucht der Build an der falschen Stelle.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Install what the message names, with its development files, and build again.</source>
      <translation>Installieren Sie, was die Meldung nennt, samt Entwicklungsdateien, und bauen Sie erneut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The sources probably predate this compiler.</source>
      <translation>Die Quellen sind wahrscheinlich älter als dieser Compiler.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Take a newer release of the sources, or build with an older compiler by setting CC and CXX. For C, adding -std=gnu17 to CFLAGS often does.</source>
      <translation>Nehmen Sie eine neuere Version der Quellen, oder bauen Sie mit einem älteren Compiler, indem Sie CC und CXX setzen. Bei C genügt oft -std=gnu17 in CFLAGS.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>A file was built, but uses symbols that nothing defines, so it would fail when it is loaded.</source>
      <translation>Eine Datei wurde gebaut, verwendet aber Symbole, die nirgends definiert sind; beim Laden würde sie scheitern.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Reset the package, in case older files spoiled its build. If another program supplies those symbols, install again with --no-audit.</source>
      <translation>Setzen Sie das Paket zurück, falls ältere Dateien seinen Build gestört haben. Liefert ein anderes Programm diese Symbole, installieren Sie erneut mit --no-audit.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The build picked up a library of another ROCm on this machine.</source>
      <translation>Der Build hat eine Bibliothek eines anderen ROCm auf diesem Rechner verwendet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Remove the other ROCm's development packages, then reset the package. Two releases in one program tend to crash.</source>
      <translation>Entfernen Sie die Entwicklungspakete des anderen ROCm und setzen Sie dann das Paket zurück. Zwei Versionen in einem Programm führen oft zu Abstürzen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The compiler is from a later ROCm than the HIP headers or the sources.</source>
      <translation>Der Compiler stammt aus einem neueren ROCm als die HIP-Header oder die Quellen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>If the path in the message is /usr/include/hip, remove the distribution's older HIP (libamdhip64-dev and hipcc), and configure in a clean folder. Otherwise update the sources.</source>
      <translation>Lautet der Pfad in der Meldung /usr/include/hip, entfernen Sie das ältere HIP der Distribution (libamdhip64-dev und hipcc), und konfigurieren Sie in einem leeren Ordner. Aktualisieren Sie andernfalls die Quellen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The sources were written for an earlier ROCm.</source>
      <translation>Die Quellen wurden für ein älteres ROCm geschrieben.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Update them to a version that supports ROCm 7, or build them with the ROCm that they name.</source>
      <translation>Aktualisieren Sie sie auf eine Version, die ROCm 7 unterstützt, oder bauen Sie sie mit dem ROCm, das sie nennen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>The checks in GCC's C++ library cannot be compiled for a GPU.</source>
      <translation>Die Prüfungen in der C++-Bibliothek von GCC lassen sich nicht für eine GPU kompilieren.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Build with optimisation, and with “-U_GLIBCXX_ASSERTIONS -D_GLIBCXX_NO_ASSERTIONS” among the HIP flags. Or use the headers of GCC 14, with --gcc-install-dir, or a later ROCm.</source>
      <translation>Bauen Sie mit Optimierung und mit „-U_GLIBCXX_ASSERTIONS -D_GLIBCXX_NO_ASSERTIONS“ in den HIP-Flags. Oder verwenden Sie mit --gcc-install-dir die Header von GCC 14, oder ein neueres ROCm.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Some code was not compiled to be position-independent.</source>
      <translation>Ein Teil des Codes wurde nicht positionsunabhängig kompiliert.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/build.toml" />
      <source>Configure with -DCMAKE_POSITION_INDEPENDENT_CODE=ON, in a clean folder, or add -fPIC to the HIP flags.</source>
      <translation>Konfigurieren Sie in einem leeren Ordner mit -DCMAKE_POSITION_INDEPENDENT_CODE=ON, oder fügen Sie -fPIC zu den HIP-Flags hinzu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Join the groups render and video on the host, and start the container with “--device /dev/kfd --device /dev/dri --group-add keep-groups”, which needs the crun runtime. Under SELinux, also set the boolean container_use_devices.</source>
      <translation>Treten Sie auf dem Host den Gruppen render und video bei, und starten Sie den Container mit „--device /dev/kfd --device /dev/dri --group-add keep-groups“, was die Laufzeitumgebung crun erfordert. Setzen Sie unter SELinux außerdem den Schalter container_use_devices.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Start the container with “--device /dev/kfd --device /dev/dri”, and with “--group-add” and the number of the group that owns /dev/kfd on the host. Rootless Podman takes “--group-add keep-groups” with crun; rootless Docker and LXC need the group mapped in /etc/subgid. Under SELinux, also set the boolean container_use_devices.</source>
      <translation>Starten Sie den Container mit „--device /dev/kfd --device /dev/dri“ sowie mit „--group-add“ und der Nummer der Gruppe, der /dev/kfd auf dem Host gehört. Podman ohne Root-Rechte erwartet „--group-add keep-groups“ mit crun; bei Docker ohne Root-Rechte und LXC muss die Gruppe in /etc/subgid zugeordnet sein. Setzen Sie unter SELinux außerdem den Schalter container_use_devices.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Ollama's user may not open the GPU's device files.</source>
      <translation>Ollamas Benutzer darf die Gerätedateien der GPU nicht öffnen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Add the service's user to the groups render and video, and restart the service. In a container, add the host's number of the render group with --group-add.</source>
      <translation>Nehmen Sie den Benutzer des Dienstes in die Gruppen render und video auf, und starten Sie den Dienst neu. Geben Sie einem Container mit --group-add die Nummer mit, die die Gruppe render auf dem Host hat.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Secure Boot refuses the driver that DKMS built.</source>
      <translation>Secure Boot lehnt den von DKMS gebauten Treiber ab.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Remove amdgpu-dkms and use your distribution's signed driver. Or enrol the DKMS key with the command below (on Ubuntu it is /var/lib/shim-signed/mok/MOK.der), restart, and confirm it. Turning Secure Boot off also works.</source>
      <translation>Entfernen Sie amdgpu-dkms und verwenden Sie den signierten Treiber Ihrer Distribution. Oder registrieren Sie den DKMS-Schlüssel mit dem Befehl unten (unter Ubuntu ist es /var/lib/shim-signed/mok/MOK.der), starten Sie neu und bestätigen Sie ihn. Auch das Abschalten von Secure Boot hilft.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Secure Boot is on, and probably refuses the driver.</source>
      <translation>Secure Boot ist aktiv und lehnt den Treiber wahrscheinlich ab.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Remove amdgpu-dkms and use your distribution's signed driver, or enrol the DKMS key with mokutil.</source>
      <translation>Entfernen Sie amdgpu-dkms und verwenden Sie den signierten Treiber Ihrer Distribution, oder registrieren Sie den DKMS-Schlüssel mit mokutil.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>DKMS cannot build the driver without the kernel's headers.</source>
      <translation>DKMS kann den Treiber ohne die Kernel-Header nicht bauen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Install the headers of the running kernel, and then the driver again. The kernel's own amdgpu driver needs no DKMS, and is usually enough.</source>
      <translation>Installieren Sie die Header des laufenden Kernels und dann erneut den Treiber. Der amdgpu-Treiber des Kernels benötigt kein DKMS und genügt meist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The module vendor-reset does not build for this kernel.</source>
      <translation>Das Modul vendor-reset lässt sich für diesen Kernel nicht bauen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Update vendor-reset from its repository, and build it again.</source>
      <translation>Aktualisieren Sie vendor-reset aus seinem Repository und bauen Sie es erneut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>AMD's DKMS driver does not build for this kernel.</source>
      <translation>AMDs DKMS-Treiber lässt sich für diesen Kernel nicht bauen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Remove amdgpu-dkms: the kernel's own driver is usually enough, and amdgpu-install leaves it alone with --no-dkms. Otherwise use a release of amdgpu-dkms that lists this kernel.</source>
      <translation>Entfernen Sie amdgpu-dkms: Der Treiber des Kernels genügt meist, und amdgpu-install lässt ihn mit --no-dkms unberührt. Verwenden Sie andernfalls eine Version von amdgpu-dkms, die diesen Kernel aufführt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The card's slot has no PCIe atomics, which ROCm needs for it.</source>
      <translation>Der Steckplatz der Karte bietet keine PCIe-Atomics, die ROCm für sie benötigt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Move the card to a PCIe 3.0 or newer slot that is wired to the CPU, without a riser. In a virtual machine, the host must pass atomics through.</source>
      <translation>Stecken Sie die Karte ohne Riser in einen Steckplatz mit PCIe 3.0 oder neuer, der direkt an die CPU angebunden ist. Bei einer virtuellen Maschine muss der Host die Atomics durchreichen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The card's slot has no PCIe atomics, which some GPU programs need.</source>
      <translation>Der Steckplatz der Karte bietet keine PCIe-Atomics, die manche GPU-Programme benötigen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Try a PCIe 3.0 or newer slot that is wired to the CPU, without a riser.</source>
      <translation>Versuchen Sie es ohne Riser in einem Steckplatz mit PCIe 3.0 oder neuer, der direkt an die CPU angebunden ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>This user may not open the GPU's device files.</source>
      <translation>Dieser Benutzer darf die Gerätedateien der GPU nicht öffnen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Join the groups that own /dev/kfd and /dev/dri/renderD*, usually render and video, then log out and in again; a service's user needs them too. A container needs both devices, and the host's number of that group in --group-add. Rootless Podman takes “--group-add keep-groups” with crun; rootless Docker and LXC need the group mapped in /etc/subgid.</source>
      <translation>Treten Sie den Gruppen bei, denen /dev/kfd und /dev/dri/renderD* gehören, meist render und video, und melden Sie sich dann ab und wieder an; auch der Benutzer eines Dienstes benötigt sie. Ein Container benötigt beide Geräte und in --group-add die Nummer, die diese Gruppe auf dem Host hat. Podman ohne Root-Rechte erwartet „--group-add keep-groups“ mit crun; bei Docker ohne Root-Rechte und LXC muss die Gruppe in /etc/subgid zugeordnet sein.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The kernel cannot load the amdgpu driver.</source>
      <translation>Der Kernel kann den amdgpu-Treiber nicht laden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver does not fit this kernel, or a module that it needs is absent. Install this kernel's extra modules (linux-modules-extra on Ubuntu), and remove any amdgpu-dkms that was built for another kernel.</source>
      <translation>Der Treiber passt nicht zu diesem Kernel, oder ein benötigtes Modul fehlt. Installieren Sie die zusätzlichen Module dieses Kernels (unter Ubuntu linux-modules-extra) und entfernen Sie jedes amdgpu-dkms, das für einen anderen Kernel gebaut wurde.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver lacks this GPU's firmware.</source>
      <translation>Dem Treiber fehlt die Firmware dieser GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Install a current linux-firmware (firmware-amd-graphics on Debian), rebuild the boot image, and restart.</source>
      <translation>Installieren Sie ein aktuelles linux-firmware (unter Debian firmware-amd-graphics), erstellen Sie das Boot-Image neu und starten Sie neu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver could not start this GPU.</source>
      <translation>Der Treiber konnte diese GPU nicht starten.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>A newer kernel with current linux-firmware is the usual cure; if it began with an update, go back. Remove any nomodeset option. A card that was passed to a virtual machine may not have been reset: restart the host, bind it to vfio-pci from boot, and try with Resizable BAR off.</source>
      <translation>Meist hilft ein neuerer Kernel mit aktueller linux-firmware; tritt der Fehler seit einem Update auf, machen Sie es rückgängig. Entfernen Sie eine etwaige Option nomodeset. Eine an eine virtuelle Maschine durchgereichte Karte wurde womöglich nicht zurückgesetzt: Starten Sie den Host neu, binden Sie sie ab dem Systemstart an vfio-pci, und versuchen Sie es ohne Resizable BAR.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The firmware gave this GPU no address space, so the driver could not start it.</source>
      <translation>Die Firmware hat dieser GPU keinen Adressraum zugewiesen, daher konnte der Treiber sie nicht starten.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Enable Above 4G Decoding and Resizable BAR in the firmware's settings, and disable CSM. If that is not enough, add the kernel parameter pci=realloc. A virtual machine needs UEFI and a large 64-bit MMIO window.</source>
      <translation>Schalten Sie in den Firmware-Einstellungen Above 4G Decoding und Resizable BAR ein und CSM aus. Genügt das nicht, fügen Sie den Kernelparameter pci=realloc hinzu. Eine virtuelle Maschine benötigt UEFI und ein großes 64-Bit-MMIO-Fenster.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver cannot read the GPU's video BIOS, as often happens in a virtual machine.</source>
      <translation>Der Treiber kann das Video-BIOS der GPU nicht lesen, was in einer virtuellen Maschine oft vorkommt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Give the virtual machine a copy of it (romfile in QEMU and Proxmox); an integrated GPU always needs one, taken from the host. Use q35 with UEFI, and keep the host from using the GPU. Without a virtual machine, disable CSM and enable Above 4G Decoding.</source>
      <translation>Geben Sie der virtuellen Maschine eine Kopie davon (romfile in QEMU und Proxmox); eine integrierte GPU braucht immer eine, die vom Host stammt. Verwenden Sie q35 mit UEFI, und verhindern Sie, dass der Host die GPU nutzt. Ohne virtuelle Maschine: Schalten Sie CSM aus und Above 4G Decoding ein.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The amdgpu driver is not running.</source>
      <translation>Der amdgpu-Treiber läuft nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Load it with the command below. If that fails, its message and the kernel log say why. Look also for a “blacklist amdgpu” line in /etc/modprobe.d, and in “lspci -k” for vfio-pci holding the card. WSL has no such driver, and needs none.</source>
      <translation>Laden Sie ihn mit dem Befehl unten. Schlägt das fehl, nennen dessen Meldung und das Kernelprotokoll den Grund. Suchen Sie auch in /etc/modprobe.d nach einer Zeile „blacklist amdgpu“, und prüfen Sie mit „lspci -k“, ob vfio-pci die Karte belegt. WSL hat keinen solchen Treiber und benötigt auch keinen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>WSL has no amdgpu driver, and needs none.</source>
      <translation>WSL hat keinen amdgpu-Treiber und benötigt auch keinen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Windows owns the GPU, so rocm-smi, amd-smi and modprobe do not work here. Install AMD's current Windows driver and librocdxg, and check with rocminfo. Before ROCm 7.13, also set HSA_ENABLE_DXG_DETECTION=1.</source>
      <translation>Die GPU gehört Windows, daher funktionieren rocm-smi, amd-smi und modprobe hier nicht. Installieren Sie AMDs aktuellen Windows-Treiber und librocdxg, und prüfen Sie mit rocminfo. Setzen Sie bei ROCm-Versionen vor 7.13 außerdem HSA_ENABLE_DXG_DETECTION=1.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The container cannot reach the GPU.</source>
      <translation>Der Container erreicht die GPU nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver must run on the host, and the container must be started with “--device /dev/kfd --device /dev/dri”.</source>
      <translation>Der Treiber muss auf dem Host laufen, und der Container muss mit „--device /dev/kfd --device /dev/dri“ gestartet werden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The amdgpu driver is loaded, but offers no GPU for computing.</source>
      <translation>Der amdgpu-Treiber ist geladen, bietet aber keine GPU zum Rechnen an.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Loading it again does nothing. In a container, pass “--device /dev/kfd --device /dev/dri”. Otherwise the kernel log says why the GPU was left out: most often the kernel or linux-firmware is too old for it, or amdgpu-dkms does not fit. After a GPU fault, or a change of driver, restart the machine.</source>
      <translation>Ihn erneut zu laden bewirkt nichts. Geben Sie einem Container „--device /dev/kfd --device /dev/dri“ mit. Andernfalls nennt das Kernelprotokoll den Grund, warum die GPU ausgelassen wurde: Meist ist der Kernel oder linux-firmware zu alt für sie, oder amdgpu-dkms passt nicht. Starten Sie den Rechner nach einem GPU-Fehler oder einem Treiberwechsel neu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>This user probably may not open the GPU's device files.</source>
      <translation>Dieser Benutzer darf die Gerätedateien der GPU wahrscheinlich nicht öffnen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Join the groups that own /dev/kfd and /dev/dri/renderD*, which are usually render and video, then log out and in again.</source>
      <translation>Treten Sie den Gruppen bei, denen /dev/kfd und /dev/dri/renderD* gehören, meist render und video, und melden Sie sich dann ab und wieder an.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The GPU did not wake up after the driver had put it to sleep.</source>
      <translation>Die GPU ist nicht aufgewacht, nachdem der Treiber sie in den Schlafmodus versetzt hatte.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Restart the machine, with the kernel parameter amdgpu.runpm=0, which keeps an idle GPU awake. If it happens after the whole machine has slept, update the kernel, linux-firmware and the BIOS, or try the other sleep mode. If it began with an update, boot the earlier kernel.</source>
      <translation>Starten Sie den Rechner neu, mit dem Kernelparameter amdgpu.runpm=0, der die GPU im Leerlauf wach hält. Tritt es nach dem Standby des ganzen Rechners auf, aktualisieren Sie den Kernel, linux-firmware und das BIOS, oder versuchen Sie den anderen Standby-Modus. Tritt der Fehler seit einem Update auf, starten Sie den früheren Kernel.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The GPU did not wake up with the machine.</source>
      <translation>Die GPU ist nicht mit dem Rechner aufgewacht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Restart the machine. This is most often a fault of one kernel: boot the earlier or the long-term one, or update it with linux-firmware and the BIOS. Stop GPU programs before sleep, so that the GPU's memory fits into free system memory. Try the other sleep mode (mem_sleep_default=deep or s2idle), and amdgpu.runpm=0.</source>
      <translation>Starten Sie den Rechner neu. Meist ist es ein Fehler eines bestimmten Kernels: Starten Sie den früheren oder den Langzeit-Kernel, oder aktualisieren Sie ihn samt linux-firmware und BIOS. Beenden Sie GPU-Programme vor dem Standby, damit der Speicherinhalt der GPU in den freien Arbeitsspeicher passt. Versuchen Sie den anderen Standby-Modus (mem_sleep_default=deep oder s2idle) und amdgpu.runpm=0.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Loading a model from a mapped file has stalled in the driver.</source>
      <translation>Das Laden eines Modells aus einer gemappten Datei ist im Treiber ins Stocken geraten.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Load it without mapping: --no-mmap for llama.cpp, use_mmap false for Ollama, --disable-mmap for ComfyUI. On an integrated GPU, also reserve little memory for it in the BIOS, and unset GGML_CUDA_ENABLE_UNIFIED_MEMORY.</source>
      <translation>Laden Sie es ohne Mapping: --no-mmap bei llama.cpp, use_mmap false bei Ollama, --disable-mmap bei ComfyUI. Reservieren Sie bei einer integrierten GPU außerdem im BIOS nur wenig Grafikspeicher, und entfernen Sie GGML_CUDA_ENABLE_UNIFIED_MEMORY.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>ROCm could not start on the GPU.</source>
      <translation>ROCm konnte auf der GPU nicht starten.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Loading the driver again does nothing. See that you are in the groups render and video. If the kernel log shows a failed resume, restart with the kernel parameter amdgpu.runpm=0. Otherwise the kernel's driver is too old for this ROCm, or ROCm for this GPU.</source>
      <translation>Den Treiber erneut zu laden bewirkt nichts. Prüfen Sie, ob Sie in den Gruppen render und video sind. Zeigt das Kernelprotokoll ein fehlgeschlagenes Aufwachen, starten Sie mit dem Kernelparameter amdgpu.runpm=0 neu. Andernfalls ist der Treiber des Kernels zu alt für dieses ROCm, oder ROCm zu alt für diese GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>ROCm finds no GPU that it can use under WSL.</source>
      <translation>ROCm findet unter WSL keine GPU, die es verwenden kann.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Use ROCm 7.2.1 or later with librocdxg and AMD's current Windows driver, on Windows 11 and a card that AMD lists for WSL; of earlier releases, only some support WSL. Before ROCm 7.13, also set HSA_ENABLE_DXG_DETECTION=1.</source>
      <translation>Verwenden Sie ROCm 7.2.1 oder neuer mit librocdxg und AMDs aktuellem Windows-Treiber, unter Windows 11 und mit einer Karte, die AMD für WSL aufführt; von den früheren Versionen unterstützen nur manche WSL. Setzen Sie bei ROCm-Versionen vor 7.13 außerdem HSA_ENABLE_DXG_DETECTION=1.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>ROCm could not start in the container.</source>
      <translation>ROCm konnte im Container nicht starten.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Pass /dev/kfd and the whole of /dev/dri: a rootless container cannot be given only some GPUs, so choose with ROCR_VISIBLE_DEVICES. Add “--group-add keep-groups” for Podman, and “--security-opt seccomp=unconfined”; under SELinux, set the boolean container_use_devices.</source>
      <translation>Reichen Sie /dev/kfd und das ganze /dev/dri durch: Einem Container ohne Root-Rechte lassen sich nicht nur einzelne GPUs geben; wählen Sie daher mit ROCR_VISIBLE_DEVICES. Fügen Sie für Podman „--group-add keep-groups“ hinzu, außerdem „--security-opt seccomp=unconfined“; setzen Sie unter SELinux den Schalter container_use_devices.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>A GPU's slot probably has no PCIe atomics, which RCCL and some kernels need.</source>
      <translation>Der Steckplatz einer GPU bietet wahrscheinlich keine PCIe-Atomics, die RCCL und manche GPU-Kernel benötigen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Use slots that are wired to the CPU and not to the chipset. In a virtual machine, pass the card as one function, without its audio, directly on a PCIe root port of a q35 machine, with a current QEMU. Otherwise go back to the RCCL of ROCm 7.1, or use one GPU.</source>
      <translation>Verwenden Sie Steckplätze, die an die CPU statt an den Chipsatz angebunden sind. Reichen Sie die Karte an eine virtuelle Maschine als einzelne Funktion ohne ihr Audiogerät durch, direkt an einem PCIe-Root-Port einer q35-Maschine und mit aktuellem QEMU. Kehren Sie andernfalls zum RCCL von ROCm 7.1 zurück, oder verwenden Sie nur eine GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The machine could not sleep, because the GPU's memory did not fit into the free system memory.</source>
      <translation>Der Rechner konnte nicht in den Standby wechseln, weil der Speicherinhalt der GPU nicht in den freien Arbeitsspeicher passte.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Stop GPU programs or unload their models before it sleeps, Ollama's service included. Update the kernel, and leave more system memory free than the GPU holds.</source>
      <translation>Beenden Sie vor dem Standby GPU-Programme, oder entladen Sie deren Modelle, auch beim Ollama-Dienst. Aktualisieren Sie den Kernel, und lassen Sie mehr Arbeitsspeicher frei, als auf der GPU belegt ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver keeps restoring memory that the kernel has moved or swapped out.</source>
      <translation>Der Treiber muss ständig Speicher zurückholen, den der Kernel verschoben oder ausgelagert hat.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Load models without mapping (--no-mmap for llama.cpp, --disable-mmap for ComfyUI), leave more system memory free, and update the kernel.</source>
      <translation>Laden Sie Modelle ohne Mapping (--no-mmap bei llama.cpp, --disable-mmap bei ComfyUI), lassen Sie mehr Arbeitsspeicher frei, und aktualisieren Sie den Kernel.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver was given work for a process that had ended, which is a fault of some kernels.</source>
      <translation>Der Treiber erhielt Arbeit für einen bereits beendeten Prozess; das ist ein Fehler mancher Kernel.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Update the kernel; 6.17.8 is reported to fix it. Or boot an earlier one. If it began with an update of the program, such as Ollama, go back to the version before.</source>
      <translation>Aktualisieren Sie den Kernel; 6.17.8 soll den Fehler beheben. Oder starten Sie einen früheren. Tritt der Fehler seit einem Update des Programms (etwa Ollama) auf, kehren Sie zur vorigen Version zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The GPU did not go to sleep or wake up with the machine.</source>
      <translation>Die GPU ist nicht mit dem Rechner in den Standby gewechselt oder nicht mit ihm aufgewacht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The GPU did not answer after it was started, most often on waking from sleep.</source>
      <translation>Die GPU hat nach ihrem Start nicht geantwortet; meist geschieht das beim Aufwachen aus dem Standby.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The log ends after the machine began to sleep; perhaps it never woke up.</source>
      <translation>Das Protokoll endet, nachdem der Rechner den Standby eingeleitet hat; vielleicht ist er nie aufgewacht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The GPU dropped off the PCIe bus.</source>
      <translation>Die GPU ist vom PCIe-Bus verschwunden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Turn the machine off and on, with the kernel parameters amdgpu.runpm=0 and pcie_aspm=off. Update the BIOS, and set the slot to a lower PCIe generation there. Check the card's power cables, and any riser or dock.</source>
      <translation>Schalten Sie den Rechner aus und wieder ein, mit den Kernelparametern amdgpu.runpm=0 und pcie_aspm=off. Aktualisieren Sie das BIOS, und stellen Sie dort den Steckplatz auf eine niedrigere PCIe-Generation. Prüfen Sie die Stromkabel der Karte und gegebenenfalls Riser oder Dock.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The IOMMU blocked the GPU's access to memory.</source>
      <translation>Die IOMMU hat den Speicherzugriff der GPU blockiert.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Add the kernel parameter iommu=pt, or amd_iommu=off. With several GPUs, also turn direct transfers off: NCCL_P2P_DISABLE=1, or -DGGML_CUDA_NO_PEER_COPY=ON for llama.cpp.</source>
      <translation>Fügen Sie den Kernelparameter iommu=pt oder amd_iommu=off hinzu. Schalten Sie bei mehreren GPUs auch direkte Übertragungen aus: NCCL_P2P_DISABLE=1, oder bei llama.cpp -DGGML_CUDA_NO_PEER_COPY=ON.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver could not pin the program's memory.</source>
      <translation>Der Treiber konnte den Speicher des Programms nicht fixieren (Pinned Memory).</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>This kernel parameter is not the one that sets the GPU's share of system memory.</source>
      <translation>Dieser Kernelparameter legt nicht den Anteil der GPU am Arbeitsspeicher fest; dafür gibt es einen anderen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Use ttm.pages_limit, in pages of 4 KiB; with amdgpu-dkms its name is amdttm.pages_limit. Reserve little memory for graphics in the BIOS.</source>
      <translation>Verwenden Sie ttm.pages_limit, angegeben in Seiten zu 4 KiB; mit amdgpu-dkms heißt der Parameter amdttm.pages_limit. Reservieren Sie im BIOS nur wenig Grafikspeicher.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The machine could not sleep, because a program did not stop.</source>
      <translation>Der Rechner konnte nicht in den Standby wechseln, weil sich ein Programm nicht anhalten ließ.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The lines after this one name it. If it uses the GPU, stop it or unload its models before sleep, Ollama's service included. Update the kernel, or boot the earlier one if it began with an update.</source>
      <translation>Die Zeilen nach dieser nennen das Programm. Nutzt es die GPU, beenden Sie es vor dem Standby oder entladen Sie seine Modelle; das gilt auch für den Ollama-Dienst. Aktualisieren Sie den Kernel. Tritt der Fehler seit einem Update auf, starten Sie stattdessen den früheren.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The machine slept only lightly, because a device stayed awake.</source>
      <translation>Der Rechner hat den tiefen Standby nicht erreicht, weil ein Gerät aktiv blieb.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Update the BIOS, the kernel and linux-firmware, or boot the earlier kernel if it began with an update. Take amd_iommu=off out of the kernel's parameters if it is there, and stop GPU programs before sleep.</source>
      <translation>Aktualisieren Sie BIOS, Kernel und linux-firmware. Tritt der Fehler seit einem Update auf, starten Sie stattdessen den früheren Kernel. Entfernen Sie amd_iommu=off aus den Kernelparametern, falls vorhanden, und beenden Sie GPU-Programme vor dem Standby.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The part of the GPU that drives the displays stopped answering.</source>
      <translation>Der Teil der GPU, der die Bildschirme ansteuert, antwortet nicht mehr.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Restart the machine, and update the kernel and linux-firmware, or go back if it began with an update of either. On a laptop, turn off the panel's self-refresh with the kernel parameter amdgpu.dcdebugmask=0x10. Turning off a variable refresh rate may also help.</source>
      <translation>Starten Sie den Rechner neu, und aktualisieren Sie Kernel und linux-firmware. Tritt der Fehler seit einem Update eines der beiden auf, machen Sie es stattdessen rückgängig. Schalten Sie bei einem Laptop den Self-Refresh des Displays mit dem Kernelparameter amdgpu.dcdebugmask=0x10 aus. Es kann auch helfen, die variable Bildwiederholrate abzuschalten.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The kernel is stuck waiting for the GPU's driver.</source>
      <translation>Der Kernel hängt, weil er auf den Grafiktreiber wartet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>Restart the machine. This is most often a fault of one kernel: update it with linux-firmware, or boot the earlier or the long-term one. If it began with an update of the program, such as Ollama, go back to the version before.</source>
      <translation>Starten Sie den Rechner neu. Meist ist es ein Fehler eines bestimmten Kernels: Aktualisieren Sie ihn samt linux-firmware, oder starten Sie den früheren oder den Langzeit-Kernel. Tritt der Fehler seit einem Update des Programms (etwa Ollama) auf, kehren Sie zur vorigen Version zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>The driver took a queue from a GPU program, which matters only if the GPU misbehaves.</source>
      <translation>Der Treiber hat einem GPU-Programm eine Warteschlange entzogen. Das ist nur wichtig, wenn die GPU nicht richtig arbeitet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/driver.toml" />
      <source>This also happens when a program ends. If the GPU hangs, run fewer GPU programs at once, and update the kernel, linux-firmware and ROCm. Remove amdgpu-dkms, and try the kernel parameter amdgpu.cwsr_enable=0.</source>
      <translation>Das geschieht auch, wenn ein Programm endet. Bleibt die GPU hängen, führen Sie weniger GPU-Programme gleichzeitig aus, und aktualisieren Sie Kernel, linux-firmware und ROCm. Entfernen Sie amdgpu-dkms, und versuchen Sie den Kernelparameter amdgpu.cwsr_enable=0.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama leaves out one GPU, and runs on another.</source>
      <translation>Ollama übergeht eine GPU und läuft auf einer anderen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Nothing is wrong, unless you wanted the one that this line names.</source>
      <translation>Alles ist in Ordnung, es sei denn, Sie wollten die GPU, die diese Zeile nennt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama's own ROCm holds no code for this GPU, or could not start it.</source>
      <translation>Ollamas eigenes ROCm enthält keinen Code für diese GPU oder konnte sie nicht starten.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Update Ollama with its ROCm archive, or go back a version if it began with an update. If the GPU is newer than the kernel, update that and linux-firmware too. Or set HSA_OVERRIDE_GFX_VERSION to a close relative that Ollama supports, such as 10.3.0 for an RX 6700. Otherwise use its Vulkan back end.</source>
      <translation>Aktualisieren Sie Ollama samt seinem ROCm-Archiv. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Ist die GPU neuer als der Kernel, aktualisieren Sie auch ihn und linux-firmware. Oder setzen Sie HSA_OVERRIDE_GFX_VERSION auf einen eng verwandten Chip, den Ollama unterstützt, etwa 10.3.0 für eine RX 6700. Verwenden Sie andernfalls das Vulkan-Backend.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama holds no code for {target}.</source>
      <translation>Ollama enthält keinen Code für {target}.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>This GPU can run a close relative's code, with HSA_OVERRIDE_GFX_VERSION.</source>
      <translation>Mit HSA_OVERRIDE_GFX_VERSION kann diese GPU den Code eines eng verwandten Chips ausführen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>This Ollama holds no code for gfx1103.</source>
      <translation>Dieses Ollama enthält keinen Code für gfx1103.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Update Ollama, or use its Vulkan back end with OLLAMA_VULKAN=1. The override below has also worked, though it can hang this GPU. From 0.30 on, OLLAMA_IGPU_ENABLE=1 is needed as well.</source>
      <translation>Aktualisieren Sie Ollama, oder verwenden Sie mit OLLAMA_VULKAN=1 sein Vulkan-Backend. Auch der Override unten hat schon funktioniert, doch diese GPU kann damit hängen bleiben. Ab 0.30 ist zusätzlich OLLAMA_IGPU_ENABLE=1 nötig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama no longer holds code for {target}.</source>
      <translation>Ollama enthält keinen Code mehr für {target}.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Use its Vulkan back end, or go back to an Ollama that had this GPU, such as 0.12.3.</source>
      <translation>Verwenden Sie sein Vulkan-Backend, oder kehren Sie zu einem Ollama zurück, das diese GPU noch unterstützte, etwa 0.12.3.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama leaves out the integrated GPU unless it is told otherwise.</source>
      <translation>Ollama nutzt die integrierte GPU nur, wenn Sie das ausdrücklich einstellen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Turn it on with a variable.</source>
      <translation>Schalten Sie sie mit einer Variablen ein.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama leaves out the integrated GPU, for which the BIOS reserves little memory.</source>
      <translation>Ollama nutzt die integrierte GPU nicht, für die das BIOS nur wenig Speicher reserviert.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Update Ollama, which then counts shared memory too, and set OLLAMA_IGPU_ENABLE=1 in its service. Or give the graphics more memory in the firmware's settings.</source>
      <translation>Aktualisieren Sie Ollama, das dann auch den gemeinsamen Speicher mitzählt, und setzen Sie in seinem Dienst OLLAMA_IGPU_ENABLE=1. Oder geben Sie der integrierten GPU in den Firmware-Einstellungen mehr Speicher.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama was installed without its ROCm libraries.</source>
      <translation>Ollama wurde ohne seine ROCm-Bibliotheken installiert.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Unpack ollama-linux-amd64-rocm over it, install your distribution's ollama-rocm, or use the image ollama/ollama:rocm. Then restart it.</source>
      <translation>Entpacken Sie ollama-linux-amd64-rocm darüber, installieren Sie ollama-rocm aus Ihrer Distribution, oder verwenden Sie das Image ollama/ollama:rocm. Starten Sie es dann neu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama's ROCm crashed or hung while it looked for GPUs, so models run on the CPU.</source>
      <translation>Ollamas ROCm ist bei der Suche nach GPUs abgestürzt oder hängen geblieben, daher laufen Modelle auf der CPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Update Ollama, removing its old lib/ollama folder first, or go back a version if it began with an update; 0.12.3 still ran Vega cards. An RX 6600 or 6700 needs HSA_OVERRIDE_GFX_VERSION=10.3.0; on other GPUs, take that and any …_VISIBLE_DEVICES out of its service. On a new GPU, update the kernel and linux-firmware, and remove amdgpu-dkms. Its Vulkan back end works meanwhile.</source>
      <translation>Entfernen Sie den alten Ordner lib/ollama, und aktualisieren Sie dann Ollama. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Mit 0.12.3 liefen Vega-Karten noch. Eine RX 6600 oder 6700 benötigt HSA_OVERRIDE_GFX_VERSION=10.3.0; entfernen Sie bei anderen GPUs diese Variable und jedes …_VISIBLE_DEVICES aus dem Dienst. Aktualisieren Sie bei einer neuen GPU Kernel und linux-firmware, und entfernen Sie amdgpu-dkms. Bis dahin funktioniert das Vulkan-Backend.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama found no GPU, so models run on the CPU.</source>
      <translation>Ollama hat keine GPU gefunden, daher laufen Modelle auf der CPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Install its ROCm part (ollama-linux-amd64-rocm, or the package ollama-rocm), add the user ollama to the groups render and video, and restart the service. Update Ollama, or go back a version if it began with an update. An integrated GPU needs OLLAMA_IGPU_ENABLE=1 in the service. GPUs that its ROCm lacks need OLLAMA_VULKAN=1, or an override such as HSA_OVERRIDE_GFX_VERSION=10.3.0.</source>
      <translation>Installieren Sie Ollamas ROCm-Teil (ollama-linux-amd64-rocm oder das Paket ollama-rocm), nehmen Sie den Benutzer ollama in die Gruppen render und video auf, und starten Sie den Dienst neu. Aktualisieren Sie Ollama. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Eine integrierte GPU benötigt OLLAMA_IGPU_ENABLE=1 im Dienst. GPUs, die Ollamas ROCm nicht unterstützt, benötigen OLLAMA_VULKAN=1 oder einen Override wie HSA_OVERRIDE_GFX_VERSION=10.3.0.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama found no GPU, probably because OLLAMA_LLM_LIBRARY names a library that it does not have.</source>
      <translation>Ollama hat keine GPU gefunden, wahrscheinlich weil OLLAMA_LLM_LIBRARY eine Bibliothek nennt, die es nicht hat.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Its ROCm folder now has a version in its name, and Ollama chooses by itself.</source>
      <translation>Sein ROCm-Ordner trägt jetzt eine Version im Namen, und Ollama wählt von selbst.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>The program sees no GPU under WSL.</source>
      <translation>Das Programm erkennt unter WSL keine GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Unpack ollama-linux-amd64-rocm over Ollama, which its installer leaves out here, and install librocdxg and AMD's current Windows driver.</source>
      <translation>Entpacken Sie ollama-linux-amd64-rocm, das Ollamas Installationsprogramm hier auslässt, in die Ollama-Installation, und installieren Sie librocdxg und AMDs aktuellen Windows-Treiber.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama found no GPU, probably because {hiding} hides it.</source>
      <translation>Ollama hat keine GPU gefunden, wahrscheinlich weil {hiding} sie verbirgt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>GPUs count from 0, and Ollama chooses among them by itself.</source>
      <translation>GPUs werden ab 0 gezählt, und Ollama wählt selbst unter ihnen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Use a current image ollama/ollama:rocm, or the one before if it began with an update. Start it with “--device /dev/kfd --device /dev/dri” and the host's render group (“--group-add keep-groups” under rootless Podman). Under SELinux, set the boolean container_use_devices. An integrated GPU needs “-e OLLAMA_IGPU_ENABLE=1”. GPUs that its ROCm lacks need “-e OLLAMA_VULKAN=1”, or an override such as HSA_OVERRIDE_GFX_VERSION=10.3.0.</source>
      <translation>Verwenden Sie ein aktuelles Image ollama/ollama:rocm, oder das vorige, falls der Fehler seit einem Update auftritt. Starten Sie es mit „--device /dev/kfd --device /dev/dri“ und der Gruppe render des Hosts (bei Podman ohne Root-Rechte „--group-add keep-groups“). Setzen Sie unter SELinux den Schalter container_use_devices. Eine integrierte GPU benötigt „-e OLLAMA_IGPU_ENABLE=1“. GPUs, die Ollamas ROCm nicht unterstützt, benötigen „-e OLLAMA_VULKAN=1“ oder einen Override wie HSA_OVERRIDE_GFX_VERSION=10.3.0.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>llama.cpp found no GPU back end, so it runs on the CPU.</source>
      <translation>llama.cpp hat kein GPU-Backend gefunden und läuft daher auf der CPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Build it with -DGGML_HIP=ON; the older LLAMA_HIPBLAS and GGML_HIPBLAS are ignored. A prebuilt program needs ROCm's libraries, of the release that it names, on LD_LIBRARY_PATH: “ldd libggml-hip.so” shows what is missing. Your user, or the container, must also be able to open /dev/kfd and /dev/dri.</source>
      <translation>Bauen Sie es mit -DGGML_HIP=ON; die älteren Optionen LLAMA_HIPBLAS und GGML_HIPBLAS werden ignoriert. Ein fertiges Programm benötigt in LD_LIBRARY_PATH die Bibliotheken der ROCm-Version, die es nennt: „ldd libggml-hip.so“ zeigt, was fehlt. Außerdem muss Ihr Benutzer oder der Container /dev/kfd und /dev/dri öffnen dürfen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>llama.cpp's flash attention does not work on this GPU.</source>
      <translation>Die Flash-Attention von llama.cpp funktioniert auf dieser GPU nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Run with “--flash-attn off”. Or build a current llama.cpp for this GPU's own target, with GGML_HIP_ROCWMMA_FATTN off and without HSA_OVERRIDE_GFX_VERSION; for a quantised cache, with GGML_CUDA_FA_ALL_QUANTS on. Its Vulkan build has a flash attention of its own.</source>
      <translation>Starten Sie es mit „--flash-attn off“. Oder bauen Sie ein aktuelles llama.cpp für genau dieses GPU-Ziel, mit ausgeschaltetem GGML_HIP_ROCWMMA_FATTN und ohne HSA_OVERRIDE_GFX_VERSION; schalten Sie für einen quantisierten Cache GGML_CUDA_FA_ALL_QUANTS ein. Der Vulkan-Build hat eine eigene Flash-Attention.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama's flash attention does not work on this GPU.</source>
      <translation>Die Flash-Attention von Ollama funktioniert auf dieser GPU nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Update Ollama, or turn flash attention off.</source>
      <translation>Aktualisieren Sie Ollama, oder schalten Sie Flash-Attention aus.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>The model is newer than the program.</source>
      <translation>Das Modell ist neuer als das Programm.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Update llama.cpp or Ollama; a few models need their maker's own fork. If that does not help, download the model again. The GPU and ROCm are not at fault.</source>
      <translation>Aktualisieren Sie llama.cpp oder Ollama; einige Modelle benötigen den Fork ihres Herstellers. Hilft das nicht, laden Sie das Modell erneut herunter. An der GPU und an ROCm liegt es nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>The model does not fit into the memory that Ollama sees.</source>
      <translation>Das Modell passt nicht in den Speicher, den Ollama sieht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Use a smaller model or a shorter context (OLLAMA_CONTEXT_LENGTH), and see that Ollama uses the GPU. On an integrated GPU, update Ollama or use its Vulkan back end, reserve little memory for graphics in the BIOS, and raise the kernel parameter ttm.pages_limit.</source>
      <translation>Verwenden Sie ein kleineres Modell oder einen kürzeren Kontext (OLLAMA_CONTEXT_LENGTH), und prüfen Sie, ob Ollama die GPU nutzt. Bei einer integrierten GPU: Aktualisieren Sie Ollama oder verwenden Sie sein Vulkan-Backend, reservieren Sie im BIOS nur wenig Grafikspeicher, und erhöhen Sie den Kernelparameter ttm.pages_limit.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama gave up waiting for the model to load.</source>
      <translation>Das Laden des Modells dauerte zu lange, daher hat Ollama abgebrochen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Load it without mapping, by setting the model's option use_mmap to false. Update Ollama, or go back if it began with an update, or try its Vulkan back end (OLLAMA_VULKAN=1). For a slow disk, raise OLLAMA_LOAD_TIMEOUT in its service.</source>
      <translation>Laden Sie es ohne Mapping, indem Sie die Modelloption use_mmap auf false setzen. Aktualisieren Sie Ollama. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Oder versuchen Sie das Vulkan-Backend (OLLAMA_VULKAN=1). Erhöhen Sie bei einem langsamen Datenträger OLLAMA_LOAD_TIMEOUT im Dienst.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>llama.cpp's optional rocWMMA attention does not build.</source>
      <translation>Die optionale rocWMMA-Attention von llama.cpp lässt sich nicht bauen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Configure with -DGGML_HIP_ROCWMMA_FATTN=OFF, which is often faster too. To keep it, install rocwmma-dev, and name its folder in CMAKE_HIP_FLAGS.</source>
      <translation>Konfigurieren Sie mit -DGGML_HIP_ROCWMMA_FATTN=OFF, was oft auch schneller ist. Um sie zu behalten, installieren Sie rocwmma-dev, und geben Sie dessen Ordner in CMAKE_HIP_FLAGS an.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama sees too little memory on the GPU, and runs on the CPU.</source>
      <translation>Ollama erkennt zu wenig Speicher auf der GPU und läuft auf der CPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>On an integrated GPU, update Ollama, which then counts shared memory too. Otherwise use a smaller model or a shorter context.</source>
      <translation>Aktualisieren Sie bei einer integrierten GPU Ollama; es zählt dann auch den gemeinsamen Speicher mit. Verwenden Sie andernfalls ein kleineres Modell oder einen kürzeren Kontext.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>No layer of the model is on the GPU.</source>
      <translation>Keine Schicht des Modells liegt auf der GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>If that was not intended, ask for layers with -ngl. Otherwise the ROCm back end did not load, which “ldd libggml-hip.so” explains, or it sees too little memory: update the program.</source>
      <translation>War das nicht beabsichtigt, fordern Sie mit -ngl Schichten an. Andernfalls wurde das ROCm-Backend nicht geladen, wofür „ldd libggml-hip.so“ den Grund zeigt, oder es sieht zu wenig Speicher: Aktualisieren Sie das Programm.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>llama.cpp's pool of virtual memory does not work with this ROCm.</source>
      <translation>Der Pool für virtuellen Speicher von llama.cpp funktioniert mit diesem ROCm nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Build it with -DGGML_HIP_NO_VMM=ON, which current sources do by themselves.</source>
      <translation>Bauen Sie es mit -DGGML_HIP_NO_VMM=ON, was aktuelle Quellen von selbst tun.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Ollama counts only a small part of the GPU's memory as free.</source>
      <translation>Ollama zählt nur einen kleinen Teil des GPU-Speichers als frei.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>On an integrated GPU, its ROCm counts only free system memory. In the BIOS, reserve as little memory for graphics as it allows and raise the kernel parameter ttm.pages_limit, or use the Vulkan back end (OLLAMA_VULKAN=1). Otherwise stop other programs that use the GPU.</source>
      <translation>Bei einer integrierten GPU zählt Ollamas ROCm nur den freien Arbeitsspeicher. Reservieren Sie im BIOS so wenig Grafikspeicher wie möglich, und erhöhen Sie den Kernelparameter ttm.pages_limit, oder verwenden Sie das Vulkan-Backend (OLLAMA_VULKAN=1). Beenden Sie andernfalls andere Programme, die die GPU nutzen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>The log ends while the model is being loaded.</source>
      <translation>Das Protokoll endet, während das Modell geladen wird.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>If it stands still here, load without mapping: --no-mmap or --direct-io for llama.cpp, use_mmap false for Ollama. On an integrated GPU, reserve little memory for it in the BIOS, and unset GGML_CUDA_ENABLE_UNIFIED_MEMORY. Otherwise update the program, the kernel and linux-firmware, or use the Vulkan back end.</source>
      <translation>Geht es hier nicht weiter, laden Sie ohne Mapping: --no-mmap oder --direct-io bei llama.cpp, use_mmap false bei Ollama. Reservieren Sie bei einer integrierten GPU im BIOS nur wenig Grafikspeicher, und entfernen Sie GGML_CUDA_ENABLE_UNIFIED_MEMORY. Aktualisieren Sie andernfalls das Programm, den Kernel und linux-firmware, oder verwenden Sie das Vulkan-Backend.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>The build found a HIP that is too old, most often the distribution's.</source>
      <translation>Der Build hat ein zu altes HIP gefunden, meist das der Distribution.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Remove the distribution's HIP (hipcc and libamdhip64-dev), install a current ROCm, point HIP_PATH and CMAKE_PREFIX_PATH at it, and configure in a clean folder.</source>
      <translation>Entfernen Sie das HIP der Distribution (hipcc und libamdhip64-dev), installieren Sie ein aktuelles ROCm, setzen Sie HIP_PATH und CMAKE_PREFIX_PATH darauf, und konfigurieren Sie in einem leeren Ordner.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>One buffer is larger than the Vulkan driver allows, however much memory is free.</source>
      <translation>Ein Puffer ist größer, als der Vulkan-Treiber erlaubt, egal wie viel Speicher frei ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Use Mesa's driver RADV in place of AMDVLK, whose limit is 2 GiB, by removing AMDVLK or with AMD_VULKAN_ICD=RADV. Otherwise take a smaller batch or context, or the ROCm back end.</source>
      <translation>Verwenden Sie Mesas Treiber RADV statt AMDVLK, dessen Grenze bei 2 GiB liegt: Entfernen Sie AMDVLK, oder setzen Sie AMD_VULKAN_ICD=RADV. Nehmen Sie sonst einen kleineren Batch oder Kontext oder das ROCm-Backend.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>llama.cpp could not read the model straight into the GPU's memory.</source>
      <translation>llama.cpp konnte das Modell nicht direkt in den Speicher der GPU einlesen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Update llama.cpp or Ollama. Until then, change how the file is read: give llama.cpp --no-direct-io, or leave out --no-mmap.</source>
      <translation>Aktualisieren Sie llama.cpp oder Ollama. Ändern Sie bis dahin, wie die Datei gelesen wird: Starten Sie llama.cpp mit --no-direct-io, oder lassen Sie --no-mmap weg.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>A quantised cache needs flash attention, which is off or does not work on this GPU.</source>
      <translation>Ein quantisierter Cache benötigt Flash-Attention, die ausgeschaltet ist oder auf dieser GPU nicht funktioniert.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Run with “--flash-attn on”, or leave out --cache-type-v.</source>
      <translation>Starten Sie mit „--flash-attn on“, oder lassen Sie --cache-type-v weg.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>The Vulkan back end finds no GPU.</source>
      <translation>Das Vulkan-Backend findet keine GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Install Mesa's Vulkan driver (mesa-vulkan-drivers, or vulkan-radeon on Arch), in a version that knows this GPU, and join the group render. A container needs “--device /dev/dri”. The command below lists what Vulkan sees.</source>
      <translation>Installieren Sie den Vulkan-Treiber von Mesa (mesa-vulkan-drivers, unter Arch vulkan-radeon) in einer Version, die diese GPU kennt, und treten Sie der Gruppe render bei. Ein Container benötigt „--device /dev/dri“. Der Befehl unten listet auf, was Vulkan erkennt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>The model repeats one token, so the GPU probably computes invalid numbers.</source>
      <translation>Das Modell wiederholt immer dasselbe Token; wahrscheinlich berechnet die GPU ungültige Zahlen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Unset GGML_CUDA_ENABLE_UNIFIED_MEMORY, and update the program and ROCm. Try “--flash-attn off” and --no-mmap, or switch between the ROCm and Vulkan back ends. If it happens only with several GPUs, add the kernel parameter iommu=pt, or build with -DGGML_CUDA_NO_PEER_COPY=ON.</source>
      <translation>Entfernen Sie GGML_CUDA_ENABLE_UNIFIED_MEMORY, und aktualisieren Sie das Programm und ROCm. Versuchen Sie „--flash-attn off“ und --no-mmap, oder wechseln Sie zwischen ROCm- und Vulkan-Backend. Tritt es nur mit mehreren GPUs auf, fügen Sie den Kernelparameter iommu=pt hinzu, oder bauen Sie mit -DGGML_CUDA_NO_PEER_COPY=ON.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>The log ends while llama.cpp's server is starting.</source>
      <translation>Das Protokoll endet, während der Server von llama.cpp startet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>If it stands still here, update the kernel and linux-firmware (20251125 is known for this), and the program. Or use the Vulkan back end. For a large model, load with --no-mmap.</source>
      <translation>Geht es hier nicht weiter, aktualisieren Sie den Kernel, linux-firmware (20251125 ist dafür bekannt) und das Programm. Oder verwenden Sie das Vulkan-Backend. Laden Sie ein großes Modell mit --no-mmap.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>One of llama.cpp's operations computes invalid numbers on this GPU.</source>
      <translation>Eine Operation von llama.cpp berechnet auf dieser GPU ungültige Zahlen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/ggml.toml" />
      <source>Update llama.cpp and any patches that you apply, or go back if it began with an update. Build it without -ffast-math. Or use its Vulkan back end, which needs no ROCm.</source>
      <translation>Aktualisieren Sie llama.cpp und Ihre Patches, oder kehren Sie zur vorigen Version zurück, falls es mit einem Update begann. Bauen Sie es ohne -ffast-math. Oder verwenden Sie sein Vulkan-Backend, das kein ROCm braucht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>The line about amdgpu.ids is harmless.</source>
      <translation>Die Zeile zu amdgpu.ids ist harmlos.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>Only libdrm's table of product names is missing, so the GPU goes by a generic name.</source>
      <translation>Es fehlt nur libdrms Tabelle der Produktnamen, daher trägt die GPU einen allgemeinen Namen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>MIOpen's warnings about its databases are harmless.</source>
      <translation>Die Warnungen von MIOpen zu seinen Datenbanken sind harmlos.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>It compiles and tunes each kernel on first use, so only the first run is slow.</source>
      <translation>Es kompiliert und optimiert jeden Kernel bei der ersten Verwendung, daher ist nur der erste Lauf langsam.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>MIOpen's line about its assembler does not affect the results.</source>
      <translation>MIOpens Zeile über seinen Assembler wirkt sich nicht auf die Ergebnisse aus.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>Some faster kernels are left out. To have them, set MIOPEN_EXPERIMENTAL_GCN_ASM_PATH to the clang of your ROCm.</source>
      <translation>Einige schnellere Kernel entfallen. Um sie zu nutzen, setzen Sie MIOPEN_EXPERIMENTAL_GCN_ASM_PATH auf den clang Ihres ROCm.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>The warning about hipBLASLt is harmless.</source>
      <translation>Die Warnung zu hipBLASLt ist harmlos.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>The program falls back to hipBLAS by itself.</source>
      <translation>Das Programm weicht von selbst auf hipBLAS aus.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>The line about a tainted kernel is harmless.</source>
      <translation>Die Zeile zum Kernelzustand „tainted“ ist harmlos.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>It only records that a module from outside the kernel, or without a signature, was loaded.</source>
      <translation>Sie hält nur fest, dass ein kernelfremdes oder unsigniertes Modul geladen wurde.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>Ollama's advice to install AMD's driver can be ignored.</source>
      <translation>Ollamas Rat, AMDs Treiber zu installieren, können Sie ignorieren.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>The kernel's own amdgpu driver has no version file, and works as well.</source>
      <translation>Der amdgpu-Treiber des Kernels hat keine Versionsdatei und funktioniert ebenso gut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>PyTorch's line about amdsmi does not keep it from the GPU.</source>
      <translation>PyTorchs Zeile zu amdsmi hindert es nicht daran, die GPU zu nutzen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>It only reads sensors through that library, which does not work under WSL.</source>
      <translation>Es liest über diese Bibliothek nur Sensoren aus; unter WSL funktioniert sie nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>The line about leaked signals is harmless.</source>
      <translation>Die Zeile über nicht freigegebene Signale ist harmlos.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>ROCm prints it when a program ends, most often under WSL.</source>
      <translation>ROCm gibt sie aus, wenn ein Programm endet, meist unter WSL.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>rocm-smi's warning about a low-power state is harmless.</source>
      <translation>Die Warnung von rocm-smi zum Energiesparzustand ist harmlos.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>An idle GPU sleeps until a program uses it. If it does not wake up, add the kernel parameter amdgpu.runpm=0.</source>
      <translation>Eine GPU im Leerlauf schläft, bis ein Programm sie nutzt. Wacht sie nicht auf, fügen Sie den Kernelparameter amdgpu.runpm=0 hinzu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>The line about a missing image only says that the machine had not hibernated.</source>
      <translation>Die Zeile über ein fehlendes Abbild besagt nur, dass der Rechner nicht im Ruhezustand war.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/harmless.toml" />
      <source>If the machine did not wake from sleep, that is most often a fault of one kernel: boot the earlier or the long-term one. The command below shows how the boot before this one ended.</source>
      <translation>Ist der Rechner nicht aus der Bereitschaft aufgewacht, liegt das meist an einer Kernelversion: Starten Sie den vorigen oder den Langzeit-Kernel. Der Befehl unten zeigt, wie der vorige Systemstart endete.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>SELinux keeps the container from the GPU.</source>
      <translation>SELinux verwehrt dem Container den Zugriff auf die GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Allow containers to use devices with the command below, or start this one with “--security-opt label=disable”.</source>
      <translation>Erlauben Sie Containern mit dem Befehl unten die Nutzung von Geräten, oder starten Sie diesen mit „--security-opt label=disable“.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>ROCm may not map the GPU's memory, most often because SELinux forbids it to a container.</source>
      <translation>ROCm darf den Speicher der GPU nicht mappen, meist weil SELinux das einem Container verbietet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>In a container under SELinux, allow it with the command below, or with “--security-opt label=disable”. Otherwise use a build on a newer ROCm: on Strix Halo, 7.13 worked where 7.2.4 failed.</source>
      <translation>Erlauben Sie es in einem Container unter SELinux mit dem Befehl unten oder mit „--security-opt label=disable“. Verwenden Sie andernfalls einen Build mit neuerem ROCm: Auf Strix Halo funktionierte 7.13, wo 7.2.4 fehlschlug.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The container engine finds no GPU device to pass on.</source>
      <translation>Die Container-Engine findet kein GPU-Gerät zum Durchreichen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>If /dev/kfd exists, the engine is Docker Desktop, whose virtual machine has no GPU: use the native Docker Engine, with “docker context use default”. If it does not exist, the host's amdgpu driver is not running. Under WSL, pass /dev/dxg instead.</source>
      <translation>Existiert /dev/kfd, ist die Engine Docker Desktop, dessen virtuelle Maschine keine GPU hat: Verwenden Sie mit „docker context use default“ die native Docker Engine. Existiert es nicht, läuft der amdgpu-Treiber des Hosts nicht. Reichen Sie unter WSL stattdessen /dev/dxg durch.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>WSL has no /dev/kfd to pass to a container.</source>
      <translation>WSL hat kein /dev/kfd, das sich an einen Container durchreichen ließe.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Pass “--device /dev/dxg” instead, mount libdxcore.so from /usr/lib/wsl/lib and librocdxg.so into the container, and set HSA_ENABLE_DXG_DETECTION=1.</source>
      <translation>Geben Sie stattdessen „--device /dev/dxg“ an, binden Sie libdxcore.so aus /usr/lib/wsl/lib und librocdxg.so in den Container ein, und setzen Sie HSA_ENABLE_DXG_DETECTION=1.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The host has /dev/kfd, but the container engine does not, as with Docker Desktop.</source>
      <translation>Der Host hat /dev/kfd, die Container-Engine aber nicht, wie etwa bei Docker Desktop.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Docker Desktop runs containers in a virtual machine without the GPU. Use the native Docker Engine.</source>
      <translation>Docker Desktop führt Container in einer virtuellen Maschine ohne die GPU aus. Verwenden Sie die native Docker Engine.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The container's image has no group of that name.</source>
      <translation>Das Image des Containers hat keine Gruppe dieses Namens.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Give --group-add, or group_add in Compose, the host's number of the group instead of its name. The command below shows the numbers. Rootless Podman takes “--group-add keep-groups”.</source>
      <translation>Geben Sie bei --group-add, oder bei group_add in Compose, statt des Namens die Nummer an, die die Gruppe auf dem Host hat. Der Befehl unten zeigt die Nummern. Podman ohne Root-Rechte erwartet „--group-add keep-groups“.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The container engine has no description of the GPU that was asked for.</source>
      <translation>Die Container-Engine hat keine Beschreibung der angeforderten GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Take out --gpus and any NVIDIA runtime, and pass “--device /dev/kfd --device /dev/dri”. For names such as amd.com/gpu, first write the description with “sudo amd-ctk cdi generate”.</source>
      <translation>Entfernen Sie --gpus und jede NVIDIA-Laufzeitumgebung, und geben Sie „--device /dev/kfd --device /dev/dri“ an. Erzeugen Sie für Namen wie amd.com/gpu zuerst die Beschreibung mit „sudo amd-ctk cdi generate“.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>/dev/shm is too small, as it is by default in a container.</source>
      <translation>/dev/shm ist zu klein, was in Containern standardmäßig der Fall ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Start the container with “--ipc=host” or “--shm-size 16g”.</source>
      <translation>Starten Sie den Container mit „--ipc=host“ oder „--shm-size 16g“.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>vfio-pci holds the card for a virtual machine, so amdgpu cannot use it.</source>
      <translation>vfio-pci belegt die Karte für eine virtuelle Maschine, daher kann amdgpu sie nicht verwenden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Take the card's id out of vfio-pci's options, in /etc/modprobe.d and on the kernel's command line, and any blacklisting of amdgpu with it. Rebuild the boot image and restart. Or use ROCm inside the virtual machine.</source>
      <translation>Entfernen Sie die ID der Karte aus den Optionen von vfio-pci, in /etc/modprobe.d und in der Kernel-Befehlszeile, ebenso jeden Blacklist-Eintrag für amdgpu. Erstellen Sie das Boot-Image neu, und starten Sie neu. Oder verwenden Sie ROCm in der virtuellen Maschine.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The card stopped answering after it was passed to a virtual machine.</source>
      <translation>Die Karte antwortet nicht mehr, seit sie an eine virtuelle Maschine durchgereicht wurde.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Restart the host. Bind the card to vfio-pci from boot, with the kernel parameter vfio-pci.disable_idle_d3=1, and try with Resizable BAR off. Cards before RDNA2 need the vendor-reset module, with reset_method set to device_specific; a Windows guest can use RadeonResetBugFix. Update the host's kernel, or go back if it began with an update.</source>
      <translation>Starten Sie den Host neu. Binden Sie die Karte ab dem Systemstart an vfio-pci, mit dem Kernelparameter vfio-pci.disable_idle_d3=1, und versuchen Sie es ohne Resizable BAR. Karten vor RDNA2 benötigen das Modul vendor-reset, mit reset_method auf device_specific; ein Windows-Gast kann RadeonResetBugFix verwenden. Aktualisieren Sie den Kernel des Hosts. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>ROCm for WSL does not fit the Windows driver, or does not know this GPU.</source>
      <translation>ROCm für WSL passt nicht zum Windows-Treiber oder kennt diese GPU nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Use ROCm 7.2.1 or later with a current librocdxg, in place of the older runtime for WSL, and the Adrenalin driver that AMD names for it. Before ROCm 7.13, set HSA_ENABLE_DXG_DETECTION=1. If there is also an integrated GPU, disable it in Windows. If it began with an update of the Windows driver, go back to the one before.</source>
      <translation>Verwenden Sie statt der älteren Laufzeitumgebung für WSL ROCm 7.2.1 oder neuer mit aktuellem librocdxg und dem Adrenalin-Treiber, den AMD dafür nennt. Setzen Sie bei ROCm-Versionen vor 7.13 HSA_ENABLE_DXG_DETECTION=1. Gibt es auch eine integrierte GPU, deaktivieren Sie sie in Windows. Tritt der Fehler seit einem Update des Windows-Treibers auf, kehren Sie zum vorigen zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>ROCm's profiler looks for GPUs in the kernel's topology, which WSL lacks.</source>
      <translation>Der Profiler von ROCm sucht GPUs in der Topologie des Kernels, die unter WSL fehlt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Turn the profiler off with HSA_TOOLS_DISABLE_REGISTER=1, or install a later ROCm and a PyTorch built for it, which have the fix. PyTorch loads the profiler by itself, so an earlier PyTorch also avoids it.</source>
      <translation>Schalten Sie den Profiler mit HSA_TOOLS_DISABLE_REGISTER=1 ab, oder installieren Sie ein neueres ROCm und ein dafür gebautes PyTorch, in denen der Fehler behoben ist. PyTorch lädt den Profiler von selbst, daher hilft auch ein älteres PyTorch.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>ROCm under WSL cannot find librocdxg.</source>
      <translation>ROCm findet unter WSL librocdxg nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Install librocdxg and run “sudo ldconfig”, or add /opt/rocm/lib to LD_LIBRARY_PATH.</source>
      <translation>Installieren Sie librocdxg und führen Sie „sudo ldconfig“ aus, oder fügen Sie /opt/rocm/lib zu LD_LIBRARY_PATH hinzu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The program's own ROCm does not fit librocdxg.</source>
      <translation>Das eigene ROCm des Programms passt nicht zu librocdxg.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Update the program and librocdxg, or make it load the system's libhsa-runtime64.so in place of its own copy.</source>
      <translation>Aktualisieren Sie das Programm und librocdxg, oder lassen Sie es statt seiner eigenen Kopie die libhsa-runtime64.so des Systems laden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>vLLM's newer model runner needs pinned memory, which vLLM turns off under WSL.</source>
      <translation>Der neuere Model-Runner von vLLM benötigt Pinned Memory, das vLLM unter WSL ausschaltet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Use the earlier runner with the variable below, or update vLLM and set VLLM_WSL2_ENABLE_PIN_MEMORY=1.</source>
      <translation>Verwenden Sie mit der Variablen unten den früheren Runner, oder aktualisieren Sie vLLM und setzen Sie VLLM_WSL2_ENABLE_PIN_MEMORY=1.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>SELinux does not let the container run its own files.</source>
      <translation>SELinux lässt den Container seine eigenen Dateien nicht ausführen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The containers' storage has the wrong labels. Restore them with the command below, or start this container with “--security-opt label=disable”.</source>
      <translation>Der Speicherort der Container hat die falschen Labels. Stellen Sie sie mit dem Befehl unten wieder her, oder starten Sie diesen Container mit „--security-opt label=disable“.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The container's user has no name, which PyTorch wants for its cache.</source>
      <translation>Der Benutzer des Containers hat keinen Namen, den PyTorch aber für seinen Cache braucht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Start the container with “-e USER=user”, and with HOME and TORCHINDUCTOR_CACHE_DIR set to folders that can be written.</source>
      <translation>Starten Sie den Container mit „-e USER=user“, und setzen Sie HOME und TORCHINDUCTOR_CACHE_DIR auf beschreibbare Ordner.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The host's console still holds the memory of the card that is passed on.</source>
      <translation>Die Konsole des Hosts belegt noch den Speicher der durchgereichten Karte.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Add the kernel parameter initcall_blacklist=sysfb_init on the host, or let it boot on another GPU. Bind the card to vfio-pci from boot, and restart.</source>
      <translation>Fügen Sie auf dem Host den Kernelparameter initcall_blacklist=sysfb_init hinzu, oder lassen Sie ihn mit einer anderen GPU starten. Binden Sie die Karte ab dem Systemstart an vfio-pci, und starten Sie neu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Not every device in the card's IOMMU group is bound to vfio-pci.</source>
      <translation>Nicht jedes Gerät in der IOMMU-Gruppe der Karte ist an vfio-pci gebunden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Bind all of them, the card's audio function too, before amdgpu loads (“softdep amdgpu pre: vfio-pci” in /etc/modprobe.d). If the group holds other devices, move the card to a slot that is wired to the CPU.</source>
      <translation>Binden Sie alle daran, auch die Audiofunktion der Karte, bevor amdgpu geladen wird („softdep amdgpu pre: vfio-pci“ in /etc/modprobe.d). Enthält die Gruppe weitere Geräte, stecken Sie die Karte in einen Steckplatz, der direkt an die CPU angebunden ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The GPU does not start properly in the virtual machine.</source>
      <translation>Die GPU startet in der virtuellen Maschine nicht richtig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Pass all its functions together, the audio ones included, and give an integrated GPU its video BIOS as a romfile that QEMU can read. Bind them to vfio-pci from boot, with iommu=pt. If it worked once, the GPU was not reset: restart the host.</source>
      <translation>Reichen Sie alle ihre Funktionen gemeinsam durch, auch die für Audio, und geben Sie einer integrierten GPU ihr Video-BIOS als romfile, das QEMU lesen kann. Binden Sie die Funktionen ab dem Systemstart an vfio-pci, mit iommu=pt. Hat es einmal funktioniert, wurde die GPU nicht zurückgesetzt: Starten Sie den Host neu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>ROCm cannot read the GPU's memory through the Windows driver.</source>
      <translation>ROCm kann den Speicher der GPU nicht über den Windows-Treiber auslesen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Use Windows 11 with AMD's current Windows driver, and update librocdxg and ROCm together. If the program works, the message does no harm.</source>
      <translation>Verwenden Sie Windows 11 mit AMDs aktuellem Windows-Treiber, und aktualisieren Sie librocdxg und ROCm gemeinsam. Funktioniert das Programm, ist die Meldung harmlos.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The driver cannot be unloaded while something uses the GPU.</source>
      <translation>Der Treiber lässt sich nicht entladen, solange etwas die GPU nutzt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Stop the display manager and every GPU program first. In a hook for a virtual machine, also unbind the consoles, and unload amdgpu only after the card has been detached. To change the driver's options, restart instead.</source>
      <translation>Beenden Sie zuerst den Display-Manager und alle GPU-Programme. Lösen Sie in einem Hook für eine virtuelle Maschine auch die Konsolen, und entladen Sie amdgpu erst, nachdem die Karte abgetrennt ist. Um Optionen des Treibers zu ändern, starten Sie stattdessen neu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The host cannot reset the GPU, which matters if the virtual machine gets it only once.</source>
      <translation>Der Host kann die GPU nicht zurücksetzen. Das ist wichtig, wenn sie sich nur einmal an die virtuelle Maschine durchreichen lässt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>If the guest works, nothing needs to be done. Otherwise restart the host, and pass the GPU with its audio function and its video BIOS (romfile). Let the guest release the GPU before it shuts down, as RadeonResetBugFix does for Windows. Cards before RDNA2 need the vendor-reset module.</source>
      <translation>Funktioniert der Gast, ist nichts zu tun. Starten Sie andernfalls den Host neu, und reichen Sie die GPU samt Audiofunktion und Video-BIOS (romfile) durch. Lassen Sie den Gast die GPU vor dem Herunterfahren freigeben, wie es RadeonResetBugFix unter Windows tut. Karten vor RDNA2 benötigen das Modul vendor-reset.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The host's IOMMU is off, so it cannot pass a card to a virtual machine.</source>
      <translation>Die IOMMU des Hosts ist ausgeschaltet, daher kann er keine Karte an eine virtuelle Maschine durchreichen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Turn on the IOMMU (AMD-Vi or VT-d) in the BIOS. Take amd_iommu=off out of the kernel's parameters; an Intel processor may need intel_iommu=on.</source>
      <translation>Schalten Sie die IOMMU (AMD-Vi oder VT-d) im BIOS ein. Entfernen Sie amd_iommu=off aus den Kernelparametern; eine Intel-CPU benötigt eventuell intel_iommu=on.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>amdgpu cannot take the card back, because it did not let go of it cleanly.</source>
      <translation>amdgpu kann die Karte nicht wieder übernehmen, weil es sie nicht sauber freigegeben hat.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Restart the host, and update its kernel. Stop everything that uses the GPU before you unbind it, or bind the card to vfio-pci from boot and leave it there.</source>
      <translation>Starten Sie den Host neu, und aktualisieren Sie seinen Kernel. Beenden Sie alles, was die GPU nutzt, bevor Sie sie vom Treiber lösen, oder binden Sie die Karte ab dem Systemstart dauerhaft an vfio-pci.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>The GPU's video BIOS cannot be read, which matters only if the GPU does not start.</source>
      <translation>Das Video-BIOS der GPU ist nicht lesbar. Das ist nur wichtig, wenn die GPU nicht startet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Give a virtual machine a copy of the video BIOS (romfile in QEMU and Proxmox), and let the host boot on another GPU. Disable CSM in the host's BIOS.</source>
      <translation>Geben Sie einer virtuellen Maschine eine Kopie des Video-BIOS (romfile in QEMU und Proxmox), und lassen Sie den Host mit einer anderen GPU starten. Schalten Sie CSM im BIOS des Hosts aus.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>SELinux keeps the container from a file or device.</source>
      <translation>SELinux verwehrt dem Container den Zugriff auf eine Datei oder ein Gerät.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>For a device, allow it with the command below. For a mounted folder, add “:z” to its --volume option. Or start the container with “--security-opt label=disable”.</source>
      <translation>Erlauben Sie den Zugriff auf ein Gerät mit dem Befehl unten. Hängen Sie bei einem eingebundenen Ordner „:z“ an dessen Option --volume an. Oder starten Sie den Container mit „--security-opt label=disable“.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>A rootless container may not lock more memory than its user may.</source>
      <translation>Ein Container ohne Root-Rechte darf nicht mehr Speicher sperren als sein Benutzer.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Take “--ulimit memlock” out of its options, or raise memlock for your user in /etc/security/limits.conf and log in again.</source>
      <translation>Entfernen Sie „--ulimit memlock“ aus seinen Optionen, oder erhöhen Sie memlock für Ihren Benutzer in /etc/security/limits.conf und melden Sie sich neu an.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>librocdxg's build cannot find the headers of the Windows SDK.</source>
      <translation>Der Build von librocdxg findet die Header des Windows SDK nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>Install the Windows SDK, and set win_sdk to the Include folder of the version that you have, under /mnt/c. If the header is still not found, add that folder's “shared” to CPATH.</source>
      <translation>Installieren Sie das Windows SDK, und setzen Sie win_sdk auf den Ordner Include Ihrer Version unter /mnt/c. Wird der Header weiterhin nicht gefunden, fügen Sie dessen Unterordner „shared“ zu CPATH hinzu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>WSL's GPU driver reported a failure, as it also does on machines that work.</source>
      <translation>Der GPU-Treiber von WSL hat einen Fehler gemeldet; das tut er auch auf Rechnern, auf denen alles funktioniert.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/hosts.toml" />
      <source>If rocminfo lists the GPU, nothing needs to be done. Otherwise install AMD's current Windows driver and librocdxg, run “wsl --update” in Windows, and before ROCm 7.13 set HSA_ENABLE_DXG_DETECTION=1.</source>
      <translation>Führt rocminfo die GPU auf, ist nichts zu tun. Installieren Sie andernfalls AMDs aktuellen Windows-Treiber und librocdxg, und führen Sie in Windows „wsl --update“ aus. Setzen Sie bei ROCm-Versionen vor 7.13 HSA_ENABLE_DXG_DETECTION=1.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>A disk is full.</source>
      <translation>Ein Datenträger ist voll.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Free some space, and try again. If the disk has room, /tmp is the full one: point TMPDIR at a folder on the large disk. pip needs several times a wheel's size there.</source>
      <translation>Geben Sie Speicherplatz frei, und versuchen Sie es erneut. Ist auf dem Datenträger Platz, so ist /tmp voll: Setzen Sie TMPDIR auf einen Ordner auf dem großen Datenträger. pip benötigt dort ein Mehrfaches der Größe eines Wheels.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>A package source points at a place that does not exist.</source>
      <translation>Eine Paketquelle verweist auf einen Ort, den es nicht gibt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Trying again cannot help. Correct the release number or the distribution's name in that source, or disable it; AMD publishes only for some releases.</source>
      <translation>Ein erneuter Versuch hilft nicht. Korrigieren Sie in dieser Quelle die Versionsnummer oder den Namen der Distribution, oder deaktivieren Sie sie; AMD veröffentlicht nur für manche Versionen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The server has no file at that address.</source>
      <translation>Der Server hat unter dieser Adresse keine Datei.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Trying again cannot help. Check the address, and the version in it: the file may have moved or been withdrawn, and another version or the current index may have it.</source>
      <translation>Ein erneuter Versuch hilft nicht. Prüfen Sie die Adresse und die Version darin: Die Datei wurde vielleicht verschoben oder zurückgezogen und ist womöglich in einer anderen Version oder im aktuellen Index zu finden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The repository has no such tag, branch or commit.</source>
      <translation>Im Repository gibt es dieses Tag, diesen Branch oder diesen Commit nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Choose one that has been published; “git ls-remote ADDRESS” lists them. If a manifest names it, take a corrected manifest.</source>
      <translation>Wählen Sie eine veröffentlichte Revision; „git ls-remote ADDRESS“ listet sie auf. Stammt die Angabe aus einem Manifest, nehmen Sie ein korrigiertes Manifest.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The checkout has no such tag, branch or commit.</source>
      <translation>In der Arbeitskopie gibt es dieses Tag, diesen Branch oder diesen Commit nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Fetch the tags, or choose a revision that has been published.</source>
      <translation>Rufen Sie die Tags ab, oder wählen Sie eine veröffentlichte Revision.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>A patch does not fit the sources.</source>
      <translation>Ein Patch passt nicht zu den Quellen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Start again from clean sources, in case it was applied before. If it fails again, the patch is for another release: use sources and patches of the same one.</source>
      <translation>Beginnen Sie mit sauberen Quellen neu, falls er schon angewendet wurde. Schlägt er wieder fehl, ist er für eine andere Version: Verwenden Sie Quellen und Patches derselben Version.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>A download failed on the way.</source>
      <translation>Ein Download ist während der Übertragung fehlgeschlagen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Try again. If it keeps failing, check the connection, name resolution, any proxy and the system's clock. For a large wheel, upgrade pip, which then resumes downloads, and raise its --timeout.</source>
      <translation>Versuchen Sie es erneut. Schlägt es weiter fehl, prüfen Sie Verbindung, Namensauflösung, Proxy und Systemuhr. Aktualisieren Sie bei einem großen Wheel pip, das dann abgebrochene Downloads fortsetzt, und erhöhen Sie --timeout.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>pip could not reach the index.</source>
      <translation>pip konnte den Index nicht erreichen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Check the connection, name resolution and any proxy, and try again.</source>
      <translation>Prüfen Sie Verbindung, Namensauflösung und Proxy und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>A download arrived incomplete or damaged.</source>
      <translation>Ein Download kam unvollständig oder beschädigt an.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Download it again: give pip --no-cache-dir, or run “uv cache clean” and lock again. A very large wheel is safer fetched with “wget -c” and installed from that file. If the same wrong hash comes back, the file on the server has changed: do not install it, and take the package from another index or version.</source>
      <translation>Laden Sie die Datei erneut herunter: Rufen Sie pip mit --no-cache-dir auf, oder führen Sie „uv cache clean“ aus und erstellen Sie die Lock-Datei neu. Ein sehr großes Wheel laden Sie besser mit „wget -c“ herunter und installieren es aus dieser Datei. Kommt wieder derselbe falsche Hash, hat sich die Datei auf dem Server geändert: Installieren Sie sie nicht, sondern nehmen Sie das Paket aus einem anderen Index oder in einer anderen Version.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The run was waiting for a download when it ended.</source>
      <translation>Der Lauf wartete auf einen Download, als er endete.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The download had probably stalled. Run it again.</source>
      <translation>Der Download war wahrscheinlich ins Stocken geraten. Starten Sie den Lauf erneut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The system's packages and the ones asked for do not fit together.</source>
      <translation>Die Pakete des Systems und die angeforderten passen nicht zusammen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Most often AMD's repository and the distribution both offer ROCm, or the repository is for another release. Remove the old ROCm packages, and take all of them from one source made for this distribution.</source>
      <translation>Meist bieten sowohl AMDs Paketquelle als auch die Distribution ROCm an, oder die Paketquelle ist für eine andere Version. Entfernen Sie die alten ROCm-Pakete und beziehen Sie alle aus einer einzigen Quelle für diese Distribution.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Most often the distribution's own ROCm packages outrank AMD's: pin repo.radeon.com at priority 600 in /etc/apt/preferences.d, or install the packages with a version in their names. Check too that the repository is for this release.</source>
      <translation>Meist haben die ROCm-Pakete der Distribution Vorrang vor denen von AMD: Geben Sie repo.radeon.com in /etc/apt/preferences.d die Priorität 600, oder installieren Sie die Pakete mit einer Version im Namen. Prüfen Sie auch, ob die Paketquelle für diese Version ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The Python packages ask for versions that exclude each other.</source>
      <translation>Die Python-Pakete verlangen Versionen, die einander ausschließen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Install into a new environment, and loosen the version that the message names. Take torch, torchvision and torchaudio from one index, of one release or date; a package that pins another torch can be installed with --no-deps.</source>
      <translation>Installieren Sie in eine neue Umgebung, und lockern Sie die Versionsvorgabe, die die Meldung nennt. Nehmen Sie torch, torchvision und torchaudio aus einem Index, aus derselben Version oder vom selben Datum; ein Paket, das ein anderes torch verlangt, lässt sich mit --no-deps installieren.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>A download failed.</source>
      <translation>Ein Download ist fehlgeschlagen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Try again. If it keeps failing, check the address, the connection and any proxy.</source>
      <translation>Versuchen Sie es erneut. Schlägt es weiter fehl, prüfen Sie Adresse, Verbindung und Proxy.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The index does not have the release that you named.</source>
      <translation>Der Index enthält die von Ihnen genannte Version nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Name one of the releases that the message lists, or name none to take the newest that the index has for this GPU.</source>
      <translation>Nennen Sie eine der Versionen aus der Meldung, oder nennen Sie keine, um die neueste zu erhalten, die der Index für diese GPU hat.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Something of yours is in the way, and the plan did not name it.</source>
      <translation>Eigene Dateien oder Pakete sind im Weg, die der Plan nicht genannt hat.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Install again, or repair the setup: that plan names what is replaced, and a copy is kept.</source>
      <translation>Installieren Sie erneut, oder reparieren Sie die Installation: Dieser Plan nennt, was ersetzt wird, und eine Kopie wird aufbewahrt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>A file of yours is in the way.</source>
      <translation>Eine Ihrer Dateien ist im Weg.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Move it away and retry. Or repair the setup: its plan names the file, and backs it up.</source>
      <translation>Verschieben Sie sie und versuchen Sie es erneut. Oder reparieren Sie die Installation: Deren Plan nennt die Datei und sichert sie.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>The Python of this setup is gone.</source>
      <translation>Das Python dieser Installation ist nicht mehr vorhanden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/install.toml" />
      <source>Repair the setup, which rebuilds its environment on a Python that is there.</source>
      <translation>Reparieren Sie die Installation; dabei wird ihre Umgebung auf einem vorhandenen Python neu angelegt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>xformers has no attention for this GPU: PyPI's is for NVIDIA, and ROCm's for Instinct cards.</source>
      <translation>xformers hat keine Attention für diese GPU: Das Paket von PyPI ist für NVIDIA, das von ROCm für Instinct-Karten.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Uninstall it, and use PyTorch's own attention: --use-pytorch-cross-attention and --disable-xformers in ComfyUI, --opt-sdp-attention in place of --xformers in a WebUI.</source>
      <translation>Deinstallieren Sie es, und verwenden Sie PyTorchs eigene Attention: --use-pytorch-cross-attention und --disable-xformers in ComfyUI, --opt-sdp-attention statt --xformers in einer WebUI.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This xformers was built for another PyTorch, and cannot be used.</source>
      <translation>Dieses xformers wurde für ein anderes PyTorch gebaut und kann nicht verwendet werden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Uninstall it; PyTorch's own attention takes its place. See that installing it has not replaced the ROCm build of torch.</source>
      <translation>Deinstallieren Sie es; PyTorchs eigene Attention tritt an seine Stelle. Vergewissern Sie sich, dass beim Installieren nicht der ROCm-Build von torch ersetzt wurde.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>flash-attention lacks a back end for this GPU; on a Radeon it needs the Triton one.</source>
      <translation>flash-attention fehlt ein Backend für diese GPU; auf einer Radeon benötigt es das Triton-Backend.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>flash-attention was built for another PyTorch.</source>
      <translation>flash-attention wurde für ein anderes PyTorch gebaut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Uninstall flash-attn, and build it again for this PyTorch with “pip install --no-build-isolation --no-cache-dir”. On a Radeon, set FLASH_ATTENTION_TRITON_AMD_ENABLE=TRUE for building and running.</source>
      <translation>Deinstallieren Sie flash-attn, und bauen Sie es mit „pip install --no-build-isolation --no-cache-dir“ für dieses PyTorch neu. Setzen Sie auf einer Radeon zum Bauen und Ausführen FLASH_ATTENTION_TRITON_AMD_ENABLE=TRUE.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>AITER, AMD's library of kernels, is missing or does not support this GPU.</source>
      <translation>AITER, AMDs Bibliothek von GPU-Kerneln, fehlt oder unterstützt diese GPU nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update vLLM or flash-attention together with amd-aiter, since later versions know more GPUs, or go back if it began with an update. Otherwise do without AITER: set VLLM_ROCM_USE_AITER=0 for vLLM, or FLASH_ATTENTION_TRITON_AMD_ENABLE=TRUE for flash-attention, or uninstall amd-aiter and flash-attn. If AITER only cannot run rocminfo, name the GPU's target in GPU_ARCHS.</source>
      <translation>Aktualisieren Sie vLLM oder flash-attention zusammen mit amd-aiter, da neuere Versionen mehr GPUs kennen. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Verzichten Sie andernfalls auf AITER: Setzen Sie VLLM_ROCM_USE_AITER=0 für vLLM oder FLASH_ATTENTION_TRITON_AMD_ENABLE=TRUE für flash-attention, oder deinstallieren Sie amd-aiter und flash-attn. Kann AITER lediglich rocminfo nicht ausführen, geben Sie das GPU-Ziel in GPU_ARCHS an.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>SGLang failed in AITER, AMD's library of kernels for Instinct cards.</source>
      <translation>SGLang ist in AITER fehlgeschlagen, AMDs Bibliothek von GPU-Kerneln für Instinct-Karten.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Turn AITER off with the variable below, and use “--attention-backend triton”. Or take a later image, in which SGLang and AITER fit together. If it began with an update, go back to the image before.</source>
      <translation>Schalten Sie AITER mit der Variablen unten aus, und verwenden Sie „--attention-backend triton“. Oder nehmen Sie ein neueres Image, in dem SGLang und AITER zusammenpassen. Tritt der Fehler seit einem Update auf, kehren Sie zum vorigen Image zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>vLLM uses AITER, which is missing or does not support this GPU or model.</source>
      <translation>vLLM verwendet AITER, das fehlt oder diese GPU oder dieses Modell nicht unterstützt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Turn AITER off with the variable below, or only the part that fails, such as VLLM_ROCM_USE_AITER_MOE=0 or VLLM_ROCM_USE_AITER_MLA=0. Or update vLLM and amd-aiter together: most such faults are fixed in a later version. If it began with an update, go back to the version before.</source>
      <translation>Schalten Sie AITER mit der Variablen unten aus, oder nur den fehlerhaften Teil, etwa mit VLLM_ROCM_USE_AITER_MOE=0 oder VLLM_ROCM_USE_AITER_MLA=0. Oder aktualisieren Sie vLLM und amd-aiter gemeinsam: Die meisten dieser Fehler sind in einer neueren Version behoben. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>flash-attention's default back end does not support this GPU.</source>
      <translation>Das Standard-Backend von flash-attention unterstützt diese GPU nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update flash-attention, and build its Triton back end: set the variable below, both for “pip install --no-build-isolation” and when it runs. On an Instinct card, you can instead add its target to the list of allowed ones in setup.py. Or uninstall flash-attn, and use PyTorch's own attention.</source>
      <translation>Aktualisieren Sie flash-attention, und bauen Sie das Triton-Backend: Setzen Sie die Variable unten sowohl für „pip install --no-build-isolation“ als auch beim Ausführen. Bei einer Instinct-Karte können Sie stattdessen ihr GPU-Ziel in setup.py zur Liste der erlaubten hinzufügen. Oder deinstallieren Sie flash-attn, und verwenden Sie PyTorchs eigene Attention.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>PyTorch has no fused attention for this GPU or these inputs.</source>
      <translation>PyTorch hat keine fusionierte Attention für diese GPU oder diese Eingaben.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>On RDNA3 and later, set TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1, with a PyTorch made for this GPU and without HSA_OVERRIDE_GFX_VERSION. On older GPUs, allow the plain kernel (SDPBackend.MATH), or start ComfyUI with --use-split-cross-attention.</source>
      <translation>Setzen Sie ab RDNA3 TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1, mit einem PyTorch für diese GPU und ohne HSA_OVERRIDE_GFX_VERSION. Erlauben Sie auf älteren GPUs den einfachen Kernel (SDPBackend.MATH), oder starten Sie ComfyUI mit --use-split-cross-attention.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>PyTorch's fused attention is turned off on this GPU.</source>
      <translation>PyTorchs fusionierte Attention ist auf dieser GPU ausgeschaltet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Turn it on with the variable below. Without it, attention needs far more memory, or has no kernel at all.</source>
      <translation>Schalten Sie sie mit der Variablen unten ein. Ohne sie benötigt die Attention weit mehr Speicher oder hat gar keinen Kernel.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The run uses the plain kernel, which is slower and needs more memory. The variable below turns the fused one on.</source>
      <translation>Der Lauf verwendet den einfachen Kernel, der langsamer ist und mehr Speicher benötigt. Die Variable unten schaltet den fusionierten ein.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>bitsandbytes has no library for this release of ROCm.</source>
      <translation>bitsandbytes hat keine Bibliothek für diese ROCm-Version.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Upgrade it to 0.50 or later, from PyPI and not AMD's fork. Otherwise set BNB_ROCM_VERSION to the number of a libbitsandbytes_rocm file that it has, such as 72, or build it with -DCOMPUTE_BACKEND=hip against the ROCm that PyTorch uses.</source>
      <translation>Aktualisieren Sie es auf 0.50 oder neuer, von PyPI und nicht aus AMDs Fork. Setzen Sie andernfalls BNB_ROCM_VERSION auf die Nummer einer enthaltenen Datei libbitsandbytes_rocm, etwa 72, oder bauen Sie es mit -DCOMPUTE_BACKEND=hip gegen das ROCm, das PyTorch verwendet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>bitsandbytes cannot run rocminfo, and so has to guess the GPU.</source>
      <translation>bitsandbytes kann rocminfo nicht ausführen und muss die GPU daher erraten.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install rocminfo, or add ROCm's bin folder to PATH. Upgrading bitsandbytes helps too.</source>
      <translation>Installieren Sie rocminfo, oder fügen Sie den Ordner bin von ROCm zu PATH hinzu. Auch eine Aktualisierung von bitsandbytes hilft.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>A package needs a part of Triton that was removed in 3.2; most often it is an old bitsandbytes.</source>
      <translation>Ein Paket benötigt einen Teil von Triton, der in 3.2 entfernt wurde; meist ist es ein altes bitsandbytes.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Upgrade that package.</source>
      <translation>Aktualisieren Sie dieses Paket.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The Triton that is installed is not the one that belongs to this PyTorch, or it sees no GPU.</source>
      <translation>Das installierte Triton gehört nicht zu diesem PyTorch, oder es erkennt keine GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>PyPI's triton and ROCm's write to the same folder. Uninstall triton, triton-rocm and pytorch-triton-rocm, delete what is left of that folder, then install torch again from its ROCm index, which brings the right one. A new environment does the same. If torch.cuda.is_available() is False, cure that first.</source>
      <translation>Das triton von PyPI und das von ROCm schreiben in denselben Ordner. Deinstallieren Sie triton, triton-rocm und pytorch-triton-rocm, löschen Sie die Reste dieses Ordners, und installieren Sie dann torch erneut aus seinem ROCm-Index, was das richtige mitbringt. Eine neue Umgebung bewirkt dasselbe. Ist torch.cuda.is_available() False, beheben Sie das zuerst.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Triton cannot find ROCm's linker.</source>
      <translation>Triton findet den Linker von ROCm nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Set TRITON_HIP_LLD_PATH to ld.lld, which AMD's packages for Python have in llvm/bin under “rocm-sdk path --root”. From PyTorch 2.9 on, Triton does not need ld.lld.</source>
      <translation>Setzen Sie TRITON_HIP_LLD_PATH auf ld.lld, das bei AMDs Paketen für Python in llvm/bin unter „rocm-sdk path --root“ liegt. Ab PyTorch 2.9 benötigt Triton kein ld.lld.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Triton cannot find HIP's library.</source>
      <translation>Triton findet die HIP-Bibliothek nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Set TRITON_LIBHIP_PATH to the libamdhip64.so that PyTorch uses, or add its folder to LD_LIBRARY_PATH. With AMD's packages for Python, install “rocm[devel]” and run “rocm-sdk init”.</source>
      <translation>Setzen Sie TRITON_LIBHIP_PATH auf die libamdhip64.so, die PyTorch verwendet, oder fügen Sie ihren Ordner zu LD_LIBRARY_PATH hinzu. Installieren Sie bei AMDs Paketen für Python „rocm[devel]“, und führen Sie „rocm-sdk init“ aus.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Triton and torch.compile need a compiler while they run.</source>
      <translation>Triton und torch.compile benötigen zur Laufzeit einen Compiler.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install gcc, g++ and Python's development files (build-essential and python3-dev on Debian and Ubuntu), or point CC at a compiler.</source>
      <translation>Installieren Sie gcc, g++ und die Entwicklungsdateien von Python (unter Debian und Ubuntu build-essential und python3-dev), oder setzen Sie CC auf einen Compiler.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>A Triton kernel asks for more shared memory than this GPU has.</source>
      <translation>Ein Triton-Kernel fordert mehr Shared Memory an, als diese GPU hat.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update the package that the kernel is from, or lower its num_stages to 1 and its block sizes. Another attention back end avoids the kernel.</source>
      <translation>Aktualisieren Sie das Paket, aus dem der Kernel stammt, oder senken Sie sein num_stages auf 1 und verringern Sie seine Blockgrößen. Ein anderes Attention-Backend umgeht den Kernel.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Triton cannot compile a kernel for this GPU.</source>
      <translation>Triton kann einen Kernel für diese GPU nicht kompilieren.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update PyTorch with its Triton, and the package that the kernel is from, or go back if it began with an update; GPUs before RDNA need a fork of Triton. Or lower the kernel's num_stages to 1. Or do without it: turn off SageAttention, flash-attention and torch.compile (TORCHDYNAMO_DISABLE=1), or start ComfyUI with --disable-triton-backend.</source>
      <translation>Aktualisieren Sie PyTorch samt seinem Triton und das Paket, aus dem der Kernel stammt. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. GPUs vor RDNA benötigen einen Fork von Triton. Oder senken Sie num_stages des Kernels auf 1. Oder verzichten Sie darauf: Schalten Sie SageAttention, flash-attention und torch.compile aus (TORCHDYNAMO_DISABLE=1), oder starten Sie ComfyUI mit --disable-triton-backend.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This PyTorch was built for a ROCm that is too old for this 8-bit format.</source>
      <translation>Dieses PyTorch wurde für ein ROCm gebaut, das für dieses 8-Bit-Format zu alt ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install a PyTorch built for ROCm 7 or later; the system's ROCm does not count. Or use a model in fp16, bf16 or GGUF.</source>
      <translation>Installieren Sie ein PyTorch, das für ROCm 7 oder neuer gebaut wurde; das ROCm des Systems zählt nicht. Oder verwenden Sie ein Modell in fp16, bf16 oder GGUF.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The model's number format has no kernels for this GPU.</source>
      <translation>Für das Zahlenformat des Modells gibt es auf dieser GPU keine Kernel.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update the program and PyTorch, since later versions have more kernels. Otherwise use the model in bf16 or fp16, or quantised with AWQ, GPTQ or GGUF, and turn off fp8 options such as “--kv-cache-dtype fp8”. FP8 needs RDNA4 or an MI300; RDNA4 takes e4m3fn, not e4m3fnuz.</source>
      <translation>Aktualisieren Sie das Programm und PyTorch, da neuere Versionen mehr Kernel haben. Verwenden Sie andernfalls das Modell in bf16 oder fp16 oder mit AWQ, GPTQ oder GGUF quantisiert, und schalten Sie fp8-Optionen wie „--kv-cache-dtype fp8“ aus. FP8 erfordert RDNA4 oder eine MI300; RDNA4 unterstützt e4m3fn, nicht e4m3fnuz.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>TorchCodec is missing or cannot be loaded; PyPI's is built for NVIDIA.</source>
      <translation>TorchCodec fehlt oder kann nicht geladen werden; das Paket von PyPI ist für NVIDIA gebaut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>If the program does not need it, uninstall torchcodec. Otherwise install FFmpeg's shared libraries and TorchCodec's CPU build, in the version that belongs to this PyTorch, or build it from source against this PyTorch. Or do without it: read audio with soundfile, or go back to torch and torchaudio 2.8, or to datasets before 4.0.</source>
      <translation>Benötigt das Programm torchcodec nicht, deinstallieren Sie das Paket. Installieren Sie andernfalls die dynamischen Bibliotheken von FFmpeg und den CPU-Build von TorchCodec in der Version, die zu diesem PyTorch gehört, oder bauen Sie es für dieses PyTorch aus dem Quellcode. Oder verzichten Sie darauf: Lesen Sie Audio mit soundfile, oder kehren Sie zu torch und torchaudio 2.8 oder zu datasets vor 4.0 zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The program finds AMD GPUs through the Python package amdsmi, which is missing or does not work.</source>
      <translation>Das Programm findet AMD-GPUs über das Python-Paket amdsmi, das fehlt oder nicht funktioniert.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install the amdsmi of your ROCm, from its share/amd_smi folder, or put that folder on PYTHONPATH. For vLLM, see also that it is a current ROCm build and not PyPI's, and that its user may open /dev/kfd and /dev/dri, in a container too.</source>
      <translation>Installieren Sie das amdsmi Ihres ROCm aus dessen Ordner share/amd_smi, oder nehmen Sie diesen Ordner in PYTHONPATH auf. Achten Sie bei vLLM auch darauf, dass es ein aktueller ROCm-Build und nicht der von PyPI ist und dass sein Benutzer /dev/kfd und /dev/dri öffnen darf, auch in einem Container.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>vLLM finds AMD GPUs through amdsmi, which does not work under WSL.</source>
      <translation>vLLM findet AMD-GPUs über amdsmi, das unter WSL nicht funktioniert.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Use a vLLM and an amdsmi that support WSL, or change vllm/platforms to detect ROCm through torch.version.hip.</source>
      <translation>Verwenden Sie ein vLLM und ein amdsmi, die WSL unterstützen, oder ändern Sie vllm/platforms so, dass ROCm über torch.version.hip erkannt wird.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This vLLM was not built for this ROCm and PyTorch; PyPI's is for NVIDIA.</source>
      <translation>Dieses vLLM wurde nicht für dieses ROCm und PyTorch gebaut; das Paket von PyPI ist für NVIDIA.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install vLLM's ROCm wheel into a new environment, from wheels.vllm.ai/rocm with the Python that it is for (3.12): any other silently gets the CUDA wheel. Or use the image vllm/vllm-openai-rocm. Do not run it from inside its source folder.</source>
      <translation>Installieren Sie das ROCm-Wheel von vLLM aus wheels.vllm.ai/rocm in eine neue Umgebung, mit dem Python, für das es bestimmt ist (3.12): Jedes andere erhält stillschweigend das CUDA-Wheel. Oder verwenden Sie das Image vllm/vllm-openai-rocm. Starten Sie es nicht aus seinem Quellordner heraus.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>vLLM wants more of the GPU's memory than is free.</source>
      <translation>vLLM verlangt mehr GPU-Speicher, als frei ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Lower --gpu-memory-utilization, and stop other programs that use the GPU. On an integrated GPU, reserve as little memory for it as the BIOS allows, and raise the kernel parameter ttm.pages_limit.</source>
      <translation>Senken Sie --gpu-memory-utilization, und beenden Sie andere Programme, die die GPU nutzen. Reservieren Sie bei einer integrierten GPU im BIOS so wenig Grafikspeicher wie möglich, und erhöhen Sie den Kernelparameter ttm.pages_limit.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The model leaves too little GPU memory for vLLM's cache.</source>
      <translation>Das Modell lässt zu wenig GPU-Speicher für den Cache von vLLM übrig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Lower --max-model-len, raise --gpu-memory-utilization, or use a smaller or quantised model.</source>
      <translation>Senken Sie --max-model-len, erhöhen Sie --gpu-memory-utilization, oder verwenden Sie ein kleineres oder quantisiertes Modell.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The model leaves too little GPU memory for SGLang's cache.</source>
      <translation>Das Modell lässt zu wenig GPU-Speicher für den Cache von SGLang übrig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Raise --mem-fraction-static, close other programs that use the GPU, or use a smaller or quantised model.</source>
      <translation>Erhöhen Sie --mem-fraction-static, schließen Sie andere Programme, die die GPU nutzen, oder verwenden Sie ein kleineres oder quantisiertes Modell.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The VAE ran out of GPU memory, and ComfyUI fell back to tiles.</source>
      <translation>Dem VAE ging der GPU-Speicher aus, und ComfyUI ist auf Kacheln ausgewichen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Set the variable below, so that MIOpen does not try every kernel, and decode in tiles (the node VAE Decode (Tiled)). A current ComfyUI turns MIOpen off by itself on RDNA3 and later.</source>
      <translation>Setzen Sie die Variable unten, damit MIOpen nicht jeden Kernel ausprobiert, und dekodieren Sie in Kacheln (Knoten VAE Decode (Tiled)). Ein aktuelles ComfyUI schaltet MIOpen ab RDNA3 von selbst aus.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>An operation is not allowed while a GPU graph is being recorded.</source>
      <translation>Eine Operation ist nicht erlaubt, während ein GPU-Graph aufgezeichnet wird.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Run without graphs: use --enforce-eager for vLLM, --disable-cuda-graph for SGLang or GGML_CUDA_DISABLE_GRAPHS=1 for llama.cpp, and leave “reduce-overhead” out of torch.compile. Then update the program and ROCm, or go back if it began with an update.</source>
      <translation>Verzichten Sie auf Graphen: Verwenden Sie --enforce-eager bei vLLM, --disable-cuda-graph bei SGLang oder GGML_CUDA_DISABLE_GRAPHS=1 bei llama.cpp, und lassen Sie „reduce-overhead“ bei torch.compile weg. Aktualisieren Sie dann das Programm und ROCm. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>ComfyUI's dynamic VRAM failed.</source>
      <translation>Das dynamische VRAM von ComfyUI ist fehlgeschlagen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Start it with --disable-dynamic-vram or --disable-pinned-memory, and update ComfyUI with its requirements. Under WSL, update ROCm too.</source>
      <translation>Starten Sie ComfyUI mit --disable-dynamic-vram oder --disable-pinned-memory, und aktualisieren Sie es samt seinen Abhängigkeiten. Aktualisieren Sie unter WSL auch ROCm.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>SageAttention is asked for, but not installed; its version 2 is only for NVIDIA.</source>
      <translation>SageAttention wird verlangt, ist aber nicht installiert; Version 2 davon gibt es nur für NVIDIA.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Take out --use-sage-attention and any node that turns it on. Or install sageattention 1.0.6, which runs on Triton.</source>
      <translation>Entfernen Sie --use-sage-attention und jeden Knoten, der es einschaltet. Oder installieren Sie sageattention 1.0.6, das auf Triton läuft.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>PyPI's CTranslate2, which faster-whisper uses, is only for NVIDIA.</source>
      <translation>Das CTranslate2 von PyPI, das faster-whisper verwendet, ist nur für NVIDIA.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install the ROCm wheel from CTranslate2's releases (4.7.1 or later), or choose the device “cpu”.</source>
      <translation>Installieren Sie das ROCm-Wheel aus den Releases von CTranslate2 (4.7.1 oder neuer), oder wählen Sie das Gerät „cpu“.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This ONNX Runtime was built for another ROCm, or for NVIDIA.</source>
      <translation>Diese ONNX Runtime wurde für ein anderes ROCm oder für NVIDIA gebaut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Uninstall every onnxruntime package, and install the one that AMD publishes for your ROCm. From ROCm 7.1 on that is onnxruntime-migraphx, with MIGraphXExecutionProvider and the migraphx package.</source>
      <translation>Deinstallieren Sie jedes onnxruntime-Paket, und installieren Sie das, welches AMD für Ihr ROCm veröffentlicht. Ab ROCm 7.1 ist das onnxruntime-migraphx, mit MIGraphXExecutionProvider und dem Paket migraphx.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The model computed invalid numbers, so the picture is black.</source>
      <translation>Das Modell hat ungültige Zahlen berechnet, daher ist das Bild schwarz.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Start ComfyUI with --use-split-cross-attention, without SageAttention or fast fp8 modes. If it stays black, try --fp32-vae, then --force-fp32, and a PyTorch for a later ROCm without HSA_OVERRIDE_GFX_VERSION.</source>
      <translation>Starten Sie ComfyUI mit --use-split-cross-attention, ohne SageAttention und schnelle fp8-Modi. Bleibt das Bild schwarz, versuchen Sie --fp32-vae, dann --force-fp32 und ein PyTorch für ein neueres ROCm ohne HSA_OVERRIDE_GFX_VERSION.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The model computed invalid numbers in half precision.</source>
      <translation>Das Modell hat in halber Genauigkeit ungültige Zahlen berechnet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Start the WebUI with --no-half-vae and --upcast-sampling, or with “--precision full --no-half”.</source>
      <translation>Starten Sie die WebUI mit --no-half-vae und --upcast-sampling oder mit „--precision full --no-half“.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>ComfyUI was updated without the packages that it needs.</source>
      <translation>ComfyUI wurde ohne die Pakete aktualisiert, die es benötigt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install its requirements again, in its own environment; comfy-aimdo and comfy-kitchen are needed on AMD GPUs too. See that torch's version still ends in +rocm afterwards.</source>
      <translation>Installieren Sie seine Abhängigkeiten erneut, in seiner eigenen Umgebung; comfy-aimdo und comfy-kitchen sind auch auf AMD-GPUs nötig. Prüfen Sie danach, ob die Version von torch noch auf +rocm endet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This package is written for NVIDIA's GPUs only.</source>
      <translation>Dieses Paket ist nur für GPUs von NVIDIA geschrieben.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Use a version that runs on Triton or ROCm, or do without it. For SageAttention, use version 1.0.6.</source>
      <translation>Verwenden Sie eine Version, die mit Triton oder ROCm läuft, oder verzichten Sie darauf. Nehmen Sie bei SageAttention Version 1.0.6.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Triton's compiler crashed on a kernel with several stages, such as SageAttention's.</source>
      <translation>Der Compiler von Triton ist bei einem mehrstufigen Kernel abgestürzt, wie ihn etwa SageAttention hat.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Set that kernel's num_stages to 1, or use a PyTorch with Triton 3.7 or later. Or turn off SageAttention and torch.compile.</source>
      <translation>Setzen Sie num_stages dieses Kernels auf 1, oder verwenden Sie ein PyTorch mit Triton 3.7 oder neuer. Oder schalten Sie SageAttention und torch.compile aus.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Triton could not compile its small helper in C.</source>
      <translation>Triton konnte sein kleines C-Hilfsmodul nicht kompilieren.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Most often Python.h is missing: install gcc and the development files of this Python (python3-dev on Debian and Ubuntu, python3-devel on Fedora). If the log names a header of HIP, install ROCm's development files, or “rocm[devel]” with AMD's packages for Python.</source>
      <translation>Meist fehlt Python.h: Installieren Sie gcc und die Entwicklungsdateien dieses Python (python3-dev unter Debian und Ubuntu, python3-devel unter Fedora). Nennt das Protokoll einen HIP-Header, installieren Sie die Entwicklungsdateien von ROCm, bei AMDs Paketen für Python „rocm[devel]“.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>These Composable Kernel sources do not build for this GPU.</source>
      <translation>Diese Quellen von Composable Kernel lassen sich für diese GPU nicht bauen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Build flash-attention's Triton back end instead, with the variable below set, and with “pip install --no-build-isolation”; it must be set when it runs too. For xformers, use PyTorch's own attention.</source>
      <translation>Bauen Sie stattdessen das Triton-Backend von flash-attention, mit der Variablen unten und mit „pip install --no-build-isolation“; sie muss auch beim Ausführen gesetzt sein. Verwenden Sie statt xformers PyTorchs eigene Attention.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>flash-attention did not build.</source>
      <translation>flash-attention ließ sich nicht bauen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>On a Radeon, build its Triton back end, with the variable below set, and with “pip install --no-build-isolation”; it must be set when it runs too. Or use PyTorch's own attention.</source>
      <translation>Bauen Sie auf einer Radeon sein Triton-Backend, mit der Variablen unten und mit „pip install --no-build-isolation“; sie muss auch beim Ausführen gesetzt sein. Oder verwenden Sie PyTorchs eigene Attention.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>vLLM's attention back end cannot run this model.</source>
      <translation>Das Attention-Backend von vLLM kann dieses Modell nicht ausführen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Start it with “--attention-backend TRITON_ATTN”, or update vLLM.</source>
      <translation>Starten Sie vLLM mit „--attention-backend TRITON_ATTN“, oder aktualisieren Sie es.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>vLLM's attention kernel for Triton does not compile for this GPU.</source>
      <translation>Der Attention-Kernel von vLLM für Triton lässt sich für diese GPU nicht kompilieren.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Turn it off, or update vLLM and Triton.</source>
      <translation>Schalten Sie ihn aus, oder aktualisieren Sie vLLM und Triton.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>vLLM chose a kernel for this quantisation that exists only for NVIDIA's GPUs.</source>
      <translation>vLLM hat für diese Quantisierung einen Kernel gewählt, den es nur für GPUs von NVIDIA gibt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update vLLM, which then avoids Marlin on ROCm. For AWQ, set VLLM_USE_TRITON_AWQ=1. Otherwise take the model in another quantisation, such as GPTQ, or in bf16.</source>
      <translation>Aktualisieren Sie vLLM, das Marlin unter ROCm dann meidet. Setzen Sie für AWQ VLLM_USE_TRITON_AWQ=1. Nehmen Sie andernfalls das Modell in einer anderen Quantisierung, etwa GPTQ, oder in bf16.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This PyTorch has no fused attention for this GPU.</source>
      <translation>Dieses PyTorch hat keine fusionierte Attention für diese GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The run uses the plain kernel, which is slower and needs more memory. On RDNA3 and later, install a current PyTorch made for this GPU, and set TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1. On older GPUs, start ComfyUI with --use-split-cross-attention.</source>
      <translation>Der Lauf verwendet den einfachen Kernel, der langsamer ist und mehr Speicher benötigt. Installieren Sie ab RDNA3 ein aktuelles PyTorch für diese GPU, und setzen Sie TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1. Starten Sie ComfyUI auf älteren GPUs mit --use-split-cross-attention.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This bitsandbytes was built without ROCm.</source>
      <translation>Dieses bitsandbytes wurde ohne ROCm gebaut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>That matters only for 4-bit and 8-bit models and optimisers. For those, upgrade it to 0.50 or later.</source>
      <translation>Das betrifft nur Modelle und Optimierer mit 4 oder 8 Bit. Aktualisieren Sie es für diese auf 0.50 oder neuer.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>AITER's 4-bit kernels need a later GPU than this one.</source>
      <translation>Die 4-Bit-Kernel von AITER benötigen eine neuere GPU als diese.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Turn them off with the variable below, or update vLLM. If the model itself is in MXFP4, take it in another format.</source>
      <translation>Schalten Sie sie mit der Variablen unten aus, oder aktualisieren Sie vLLM. Liegt das Modell selbst in MXFP4 vor, nehmen Sie es in einem anderen Format.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>AITER waits for another process to compile a kernel.</source>
      <translation>AITER wartet darauf, dass ein anderer Prozess einen Kernel kompiliert.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The first start can take a quarter of an hour. If no compiler is running, an earlier run left its lock: stop the program, and delete the file that the message names.</source>
      <translation>Der erste Start kann eine Viertelstunde dauern. Läuft kein Compiler, hat ein früherer Lauf seine Sperre hinterlassen: Beenden Sie das Programm, und löschen Sie die Datei, die die Meldung nennt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This GPU has no bf16 instructions, though PyTorch says that it does.</source>
      <translation>Diese GPU hat keine bf16-Befehle, obwohl PyTorch das Gegenteil meldet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Use float16 in place of bfloat16, or update the program and Triton, which then avoid them.</source>
      <translation>Verwenden Sie float16 statt bfloat16, oder aktualisieren Sie das Programm und Triton, die diese Befehle dann meiden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The 8-bit mode of this bitsandbytes does not work on this GPU.</source>
      <translation>Der 8-Bit-Modus dieses bitsandbytes funktioniert auf dieser GPU nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Upgrade it to 0.50 or later, or load the model in 4 bits.</source>
      <translation>Aktualisieren Sie es auf 0.50 oder neuer, oder laden Sie das Modell in 4 Bit.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This build of flash-attention does not fit the GPU or its caller.</source>
      <translation>Dieser Build von flash-attention passt nicht zur GPU oder zum aufrufenden Programm.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update flash-attn and the program that uses it, or go back if it began with an update. On a Radeon, build its Triton back end: set the variable below, both for “pip install --no-build-isolation” and when it runs. Or uninstall flash-attn, and use PyTorch's own attention.</source>
      <translation>Aktualisieren Sie flash-attn und das Programm, das es verwendet. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Bauen Sie auf einer Radeon das Triton-Backend: Setzen Sie die Variable unten sowohl für „pip install --no-build-isolation“ als auch beim Ausführen. Oder deinstallieren Sie flash-attn, und verwenden Sie PyTorchs eigene Attention.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The build did not see a PyTorch for ROCm.</source>
      <translation>Der Build hat kein PyTorch für ROCm gefunden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install the ROCm build of PyTorch first, and then this package with --no-build-isolation.</source>
      <translation>Installieren Sie zuerst den ROCm-Build von PyTorch und dann dieses Paket mit --no-build-isolation.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The model computed invalid numbers.</source>
      <translation>Das Modell hat ungültige Zahlen berechnet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Upgrade bitsandbytes to 0.50 or later if the model uses it. Try bf16 in place of fp16, and attn_implementation="eager". Do without expandable_segments and HSA_OVERRIDE_GFX_VERSION. If it happens only with several GPUs, add the kernel parameter iommu=pt.</source>
      <translation>Aktualisieren Sie bitsandbytes auf 0.50 oder neuer, falls das Modell es verwendet. Versuchen Sie bf16 statt fp16 sowie attn_implementation="eager", und verzichten Sie auf expandable_segments und HSA_OVERRIDE_GFX_VERSION. Tritt es nur mit mehreren GPUs auf, fügen Sie den Kernelparameter iommu=pt hinzu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The log ends while ComfyUI loads or first uses a model.</source>
      <translation>Das Protokoll endet, während ComfyUI ein Modell lädt oder zum ersten Mal verwendet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>If it stands still while loading, start it with --disable-mmap, or with --disable-dynamic-vram, --disable-pinned-memory and --disable-async-offload. If it stops at the VAE, set MIOPEN_FIND_MODE=2 and decode in tiles. If it began with an update, go back to the version or image before.</source>
      <translation>Bleibt es beim Laden stehen, starten Sie es mit --disable-mmap oder mit --disable-dynamic-vram, --disable-pinned-memory und --disable-async-offload. Bleibt es beim VAE stehen, setzen Sie MIOPEN_FIND_MODE=2, und dekodieren Sie in Kacheln. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version oder zum vorigen Image zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update ComfyUI with its requirements, or take the model in another format. The GPU and ROCm are not at fault.</source>
      <translation>Aktualisieren Sie ComfyUI samt seinen Abhängigkeiten, oder nehmen Sie das Modell in einem anderen Format. An der GPU und an ROCm liegt es nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>vLLM has no kernel for this quantisation with this number format on this GPU.</source>
      <translation>vLLM hat auf dieser GPU keinen Kernel für diese Quantisierung mit diesem Zahlenformat.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Start it with --dtype float16. If that does not help, update vLLM, or take the model in another quantisation.</source>
      <translation>Starten Sie es mit --dtype float16. Hilft das nicht, aktualisieren Sie vLLM, oder nehmen Sie das Modell in einer anderen Quantisierung.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This PyTorch was built without MAGMA, which this operation of linear algebra needs.</source>
      <translation>Dieses PyTorch wurde ohne MAGMA gebaut, das für diese Operation der linearen Algebra nötig ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update PyTorch, or install a build that has MAGMA. Until then, do this operation on the CPU: move the tensor there with .cpu().</source>
      <translation>Aktualisieren Sie PyTorch, oder installieren Sie einen Build mit MAGMA. Führen Sie diese Operation bis dahin auf der CPU aus: Verschieben Sie den Tensor mit .cpu() dorthin.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Triton cannot use the folder in which it keeps its kernels.</source>
      <translation>Triton kann den Ordner nicht verwenden, in dem es seine Kernel ablegt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Set TRITON_CACHE_DIR and TORCHINDUCTOR_CACHE_DIR to a folder of your own on a local disk that is not mounted with noexec.</source>
      <translation>Setzen Sie TRITON_CACHE_DIR und TORCHINDUCTOR_CACHE_DIR auf einen eigenen Ordner auf einem lokalen Datenträger, der nicht mit noexec eingehängt ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>MIOpen cannot write to its cache.</source>
      <translation>MIOpen kann nicht in seinen Cache schreiben.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Give it a folder that can be written, in MIOPEN_USER_DB_PATH and MIOPEN_CUSTOM_CACHE_DIR.</source>
      <translation>Geben Sie ihm in MIOPEN_USER_DB_PATH und MIOPEN_CUSTOM_CACHE_DIR einen beschreibbaren Ordner.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>rocSHMEM looks for libnuma under a name that only its development package has.</source>
      <translation>rocSHMEM sucht libnuma unter einem Namen, den nur deren Entwicklungspaket hat.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install that package (libnuma-dev or numactl-devel), or take later packages of ROCm, which bring the library. If the program goes on, nothing needs to be done.</source>
      <translation>Installieren Sie dieses Paket (libnuma-dev oder numactl-devel), oder nehmen Sie neuere ROCm-Pakete, die die Bibliothek mitbringen. Läuft das Programm weiter, ist nichts zu tun.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update transformers and the program that loads the model, such as vLLM. The GPU and ROCm are not at fault.</source>
      <translation>Aktualisieren Sie transformers und das Programm, das das Modell lädt, etwa vLLM. An der GPU und an ROCm liegt es nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>This PyTorch cannot run the grouped matrix product of mixture-of-experts models on ROCm.</source>
      <translation>Dieses PyTorch kann das gruppierte Matrixprodukt von Mixture-of-Experts-Modellen unter ROCm nicht ausführen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Install a current PyTorch, or turn the grouped product off in the program's settings.</source>
      <translation>Installieren Sie ein aktuelles PyTorch, oder schalten Sie das gruppierte Produkt in den Einstellungen des Programms aus.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The model's file is incomplete or damaged.</source>
      <translation>Die Modelldatei ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Delete it, check that the disk has room, and download it again. The GPU and ROCm are not at fault.</source>
      <translation>Löschen Sie sie, prüfen Sie, ob auf dem Datenträger Platz ist, und laden Sie sie erneut herunter. An der GPU und an ROCm liegt es nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>A faster attention failed, so ComfyUI uses PyTorch's own.</source>
      <translation>Eine schnellere Attention ist fehlgeschlagen, daher verwendet ComfyUI die von PyTorch.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Take out --use-sage-attention or --use-flash-attention. To keep it, install the Triton that belongs to this PyTorch, with sageattention 1.0.6, or with flash-attn and FLASH_ATTENTION_TRITON_AMD_ENABLE=TRUE.</source>
      <translation>Entfernen Sie --use-sage-attention oder --use-flash-attention. Um die schnellere Attention zu behalten, installieren Sie das zu diesem PyTorch gehörende Triton, dazu sageattention 1.0.6 oder flash-attn mit FLASH_ATTENTION_TRITON_AMD_ENABLE=TRUE.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The log ends before ComfyUI's first step is done.</source>
      <translation>Das Protokoll endet, bevor der erste Schritt von ComfyUI fertig ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The first step can take minutes; MIOPEN_FIND_MODE=2 shortens that. If it stands still, start ComfyUI with --disable-dynamic-vram, --disable-pinned-memory and --use-split-cross-attention. Update PyTorch, or go back if it began with an update. If the kernel log shows a hang, add the kernel parameter amdgpu.cwsr_enable=0.</source>
      <translation>Der erste Schritt kann Minuten dauern; MIOPEN_FIND_MODE=2 verkürzt das. Geht es nicht weiter, starten Sie ComfyUI mit --disable-dynamic-vram, --disable-pinned-memory und --use-split-cross-attention. Aktualisieren Sie PyTorch. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Zeigt das Kernelprotokoll einen Hänger, fügen Sie den Kernelparameter amdgpu.cwsr_enable=0 hinzu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The log ends while vLLM measures the memory that the model needs for images.</source>
      <translation>Das Protokoll endet, während vLLM misst, wie viel Speicher das Modell für Bilder benötigt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>On a Radeon, MIOpen can take very long over this. If it stands still, start vLLM with --skip-mm-profiling, or set MIOPEN_FIND_MODE=2, and update vLLM.</source>
      <translation>Auf einer Radeon kann MIOpen dafür sehr lange brauchen. Geht es nicht weiter, starten Sie vLLM mit --skip-mm-profiling oder setzen Sie MIOPEN_FIND_MODE=2, und aktualisieren Sie vLLM.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Training computes invalid numbers.</source>
      <translation>Beim Training entstehen ungültige Zahlen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Upgrade bitsandbytes to 0.50 or later if the model uses it, and update PyTorch. Try bf16 in place of fp16, and attn_implementation="eager". Remove HSA_OVERRIDE_GFX_VERSION if it is set.</source>
      <translation>Aktualisieren Sie bitsandbytes auf 0.50 oder neuer, falls das Modell es verwendet, und aktualisieren Sie PyTorch. Versuchen Sie bf16 statt fp16 sowie attn_implementation="eager". Entfernen Sie HSA_OVERRIDE_GFX_VERSION, falls gesetzt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The program runs on the CPU, at least in part.</source>
      <translation>Das Programm läuft zumindest teilweise auf der CPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The command below tests whether PyTorch can use the GPU. If it can, update the program: it may accept only NVIDIA's GPUs, or have a setting for the device. Otherwise install a PyTorch for ROCm in the program's environment.</source>
      <translation>Der Befehl unten prüft, ob PyTorch die GPU nutzen kann. Falls ja, aktualisieren Sie das Programm: Es akzeptiert vielleicht nur GPUs von NVIDIA oder hat eine Einstellung für das Gerät. Andernfalls installieren Sie in der Umgebung des Programms ein PyTorch für ROCm.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>The program stands still, and the log does not show why.</source>
      <translation>Das Programm steht still, und das Protokoll zeigt nicht, warum.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/libraries.toml" />
      <source>Update the program, or go back if it began with an update. If it stops while it loads a model, try a smaller one, and turn off its memory mapping. The command below tests whether this kernel is slow at that.</source>
      <translation>Aktualisieren Sie das Programm, oder kehren Sie zur vorigen Version zurück, falls es mit einem Update begann. Bleibt es beim Laden eines Modells stehen, versuchen Sie ein kleineres und schalten Sie sein Memory-Mapping aus. Der Befehl unten prüft, ob dieser Kernel dabei langsam ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>The GPUs wait for each other, as RCCL's default protocol makes RDNA4 do.</source>
      <translation>Die GPUs warten aufeinander; auf RDNA4 liegt das am Standardprotokoll von RCCL.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Use the simple protocol. If that is not enough, set NCCL_P2P_DISABLE=1, add the kernel parameter iommu=pt, or go back to the RCCL of ROCm 7.1.1.</source>
      <translation>Verwenden Sie das einfache Protokoll. Genügt das nicht, setzen Sie NCCL_P2P_DISABLE=1, fügen Sie den Kernelparameter iommu=pt hinzu, oder kehren Sie zum RCCL von ROCm 7.1.1 zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>The processes cannot share GPU memory in the way that ROCm tried.</source>
      <translation>Die Prozesse können GPU-Speicher nicht auf die Weise teilen, die ROCm versucht hat.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Unset HSA_ENABLE_IPC_MODE_LEGACY, which vLLM's images set to 1; older ROCm needs it set to 0. If that does not help, NCCL_P2P_DISABLE=1 avoids sharing. Otherwise update the kernel and ROCm together.</source>
      <translation>Entfernen Sie HSA_ENABLE_IPC_MODE_LEGACY, das die Images von vLLM auf 1 setzen; ein älteres ROCm benötigt den Wert 0. Hilft das nicht, vermeidet NCCL_P2P_DISABLE=1 die gemeinsame Nutzung. Aktualisieren Sie andernfalls Kernel und ROCm gemeinsam.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>RCCL refuses to run without a variable on this GPU and firmware.</source>
      <translation>RCCL läuft mit dieser GPU und Firmware nur, wenn eine Variable gesetzt ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Set it for every process.</source>
      <translation>Setzen Sie sie für jeden Prozess.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>PyTorch's watchdog disturbed the capture of a graph, a fault of ROCm 7.0 and 7.1.</source>
      <translation>Der Watchdog von PyTorch hat die Aufzeichnung eines Graphen gestört; das ist ein Fehler von ROCm 7.0 und 7.1.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Set the variable below, or update ROCm. vLLM's --enforce-eager avoids graphs.</source>
      <translation>Setzen Sie die Variable unten, oder aktualisieren Sie ROCm. Bei vLLM vermeidet --enforce-eager Graphen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Ray refuses ROCR_VISIBLE_DEVICES.</source>
      <translation>Ray lehnt ROCR_VISIBLE_DEVICES ab.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Choose GPUs with HIP_VISIBLE_DEVICES alone.</source>
      <translation>Wählen Sie GPUs allein mit HIP_VISIBLE_DEVICES.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>The program asks for another GPU than the variables let it see.</source>
      <translation>Das Programm verlangt eine GPU, die wegen der Variablen nicht sichtbar ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Set only HIP_VISIBLE_DEVICES, and unset ROCR_VISIBLE_DEVICES and CUDA_VISIBLE_DEVICES: with several set, one numbers only the GPUs that another leaves visible. Start no more processes than there are GPUs. Under Ray, set RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES=1.</source>
      <translation>Setzen Sie nur HIP_VISIBLE_DEVICES, und entfernen Sie ROCR_VISIBLE_DEVICES und CUDA_VISIBLE_DEVICES: Sind mehrere gesetzt, nummeriert die eine nur die GPUs, die eine andere sichtbar lässt. Starten Sie nicht mehr Prozesse, als es GPUs gibt. Setzen Sie unter Ray RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES=1.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>The GPUs could not exchange data.</source>
      <translation>Die GPUs konnten keine Daten austauschen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Turn off direct transfers with the variable below, and add the kernel parameter iommu=pt. Give vLLM --disable-custom-all-reduce, and a container --ipc=host. On RDNA4, set NCCL_PROTO=Simple. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Otherwise update ROCm and the program, or go back if it began with an update.</source>
      <translation>Schalten Sie direkte Übertragungen mit der Variablen unten aus, und fügen Sie den Kernelparameter iommu=pt hinzu. Starten Sie vLLM mit --disable-custom-all-reduce und einen Container mit --ipc=host. Setzen Sie auf RDNA4 NCCL_PROTO=Simple. Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Aktualisieren Sie andernfalls ROCm und das Programm. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>vLLM's workers do not answer: they are still compiling, or the GPUs wait for each other.</source>
      <translation>Die Worker von vLLM antworten nicht: Sie kompilieren noch, oder die GPUs warten aufeinander.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>If it lasts, set NCCL_P2P_DISABLE=1, and on RDNA4 NCCL_PROTO=Simple. Add the kernel parameter iommu=pt, and try --disable-custom-all-reduce, --enforce-eager and --no-async-scheduling. Otherwise update vLLM, or go back if it began with an update.</source>
      <translation>Hält das an, setzen Sie NCCL_P2P_DISABLE=1 und auf RDNA4 NCCL_PROTO=Simple. Fügen Sie den Kernelparameter iommu=pt hinzu, und versuchen Sie --disable-custom-all-reduce, --enforce-eager und --no-async-scheduling. Aktualisieren Sie andernfalls vLLM. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>The IOMMU translates transfers between the GPUs, which can hang them.</source>
      <translation>Die IOMMU übersetzt Übertragungen zwischen den GPUs, wodurch diese hängen bleiben können.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Add the kernel parameter iommu=pt. Until then, NCCL_P2P_DISABLE=1 avoids such transfers; vLLM also needs --disable-custom-all-reduce.</source>
      <translation>Fügen Sie den Kernelparameter iommu=pt hinzu. Bis dahin vermeidet NCCL_P2P_DISABLE=1 solche Übertragungen; vLLM benötigt außerdem --disable-custom-all-reduce.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>RCCL finds no network interface for its processes to meet on.</source>
      <translation>RCCL findet keine Netzwerkschnittstelle, über die sich seine Prozesse verbinden können.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Name one that exists in NCCL_SOCKET_IFNAME; on a single machine, lo will do.</source>
      <translation>Geben Sie in NCCL_SOCKET_IFNAME eine vorhandene an; auf einem einzelnen Rechner genügt lo.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>The program made worker processes by forking after it had opened the GPU.</source>
      <translation>Das Programm hat Worker-Prozesse per Fork erzeugt, nachdem es die GPU geöffnet hatte.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Start them with “spawn”: multiprocessing.set_start_method("spawn") in your own code, or the variable below for vLLM.</source>
      <translation>Starten Sie sie mit „spawn“: multiprocessing.set_start_method("spawn") in Ihrem eigenen Code, oder bei vLLM die Variable unten.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>RCCL cannot register memory with the network card.</source>
      <translation>RCCL kann keinen Speicher bei der Netzwerkkarte registrieren.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Lift the limit on locked memory (“ulimit -l unlimited”, or “--ulimit memlock=-1” for a container). If that is not enough, NCCL_IB_DISABLE=1 does without RDMA.</source>
      <translation>Heben Sie die Grenze für gesperrten Speicher auf („ulimit -l unlimited“, oder „--ulimit memlock=-1“ bei einem Container). Genügt das nicht, verzichtet NCCL_IB_DISABLE=1 auf RDMA.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>The log ends while the GPUs connect; if it stands still, they wait for each other.</source>
      <translation>Das Protokoll endet, während sich die GPUs verbinden; bleibt es stehen, warten sie aufeinander.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>llama.cpp could not set up its exchange between the GPUs.</source>
      <translation>llama.cpp konnte seinen Austausch zwischen den GPUs nicht einrichten.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Otherwise use “--split-mode layer”, or build it with -DGGML_CUDA_NO_PEER_COPY=ON.</source>
      <translation>Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Verwenden Sie andernfalls „--split-mode layer“, oder bauen Sie llama.cpp mit -DGGML_CUDA_NO_PEER_COPY=ON.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>The processes of this job could not connect to each other.</source>
      <translation>Die Prozesse dieses Jobs konnten sich nicht miteinander verbinden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>On every machine, set GLOO_SOCKET_IFNAME and NCCL_SOCKET_IFNAME to the network interface that joins them, or to lo if there is only one machine. See that no firewall is in the way.</source>
      <translation>Setzen Sie auf jedem Rechner GLOO_SOCKET_IFNAME und NCCL_SOCKET_IFNAME auf die Netzwerkschnittstelle, die die Rechner verbindet, oder bei nur einem Rechner auf lo. Achten Sie darauf, dass keine Firewall im Weg ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>RCCL asks for a variable that it needs for direct transfers over PCIe.</source>
      <translation>RCCL verlangt eine Variable, die es für direkte Übertragungen über PCIe benötigt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/multigpu.toml" />
      <source>Set the variable below, and add the kernel parameter iommu=pt. If the GPUs still wait for each other, set NCCL_P2P_DISABLE=1.</source>
      <translation>Setzen Sie die Variable unten, und fügen Sie den Kernelparameter iommu=pt hinzu. Warten die GPUs weiterhin aufeinander, setzen Sie NCCL_P2P_DISABLE=1.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>This PyTorch, or a package beside it, is not a ROCm build.</source>
      <translation>Dieses PyTorch oder ein zugehöriges Paket ist kein ROCm-Build.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>A plain “pip install” fetches the build for NVIDIA, also as another package's dependency, and pip keeps what is there. Uninstall torch, torchvision and torchaudio, and install the builds whose versions end in +rocm, with the ROCm index as --index-url; for a setup of this assistant, Repair does that.</source>
      <translation>Ein einfaches „pip install“ holt den Build für NVIDIA, auch als Abhängigkeit eines anderen Pakets, und pip behält, was schon da ist. Deinstallieren Sie torch, torchvision und torchaudio, und installieren Sie die Builds, deren Versionen auf +rocm enden, mit dem ROCm-Index als --index-url; bei einer vom Assistenten erstellten Installation erledigt das „Reparieren“.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>This vLLM, or its PyTorch, is the build for NVIDIA.</source>
      <translation>Dieses vLLM oder sein PyTorch ist der Build für NVIDIA.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Install vLLM's ROCm wheel into a new environment, from wheels.vllm.ai/rocm with the Python that it is for (3.12): any other silently gets the CUDA wheel. Or use the image vllm/vllm-openai-rocm.</source>
      <translation>Installieren Sie das ROCm-Wheel von vLLM aus wheels.vllm.ai/rocm in eine neue Umgebung, mit dem Python, für das es bestimmt ist (3.12): Jedes andere erhält stillschweigend das CUDA-Wheel. Oder verwenden Sie das Image vllm/vllm-openai-rocm.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>This flash-attention, or its PyTorch, was built for NVIDIA.</source>
      <translation>Dieses flash-attention oder sein PyTorch wurde für NVIDIA gebaut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>See that torch's version ends in +rocm. Then uninstall flash-attn, or build it again with FLASH_ATTENTION_TRITON_AMD_ENABLE=TRUE and --no-build-isolation.</source>
      <translation>Prüfen Sie, ob die Version von torch auf +rocm endet. Deinstallieren Sie dann flash-attn, oder bauen Sie es mit FLASH_ATTENTION_TRITON_AMD_ENABLE=TRUE und --no-build-isolation neu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>PyTorch cannot use the GPU, most often because it is not a ROCm build.</source>
      <translation>PyTorch kann die GPU nicht verwenden, meist weil es kein ROCm-Build ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Its version must end in +rocm: if not, uninstall it and install it from a ROCm index, in a release that knows this GPU. If it does, join the groups render and video, unset any …_VISIBLE_DEVICES variable, and pass a container /dev/kfd and /dev/dri. Under WSL, delete libhsa-runtime64.so from torch/lib, so that the system's is used.</source>
      <translation>Die Version muss auf +rocm enden. Falls nicht, deinstallieren Sie PyTorch, und installieren Sie aus einem ROCm-Index eine Version, die diese GPU kennt. Falls doch, treten Sie den Gruppen render und video bei, entfernen Sie jede Variable …_VISIBLE_DEVICES, und reichen Sie /dev/kfd und /dev/dri an einen Container durch. Löschen Sie unter WSL libhsa-runtime64.so aus torch/lib, damit die des Systems verwendet wird.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Install librocdxg and AMD's current Windows driver, and before ROCm 7.13 set HSA_ENABLE_DXG_DETECTION=1. If rocminfo sees the GPU, the program's own libhsa-runtime64.so is in the way: delete it from torch/lib, so that the system's is used.</source>
      <translation>Installieren Sie librocdxg und AMDs aktuellen Windows-Treiber, und setzen Sie bei ROCm-Versionen vor 7.13 HSA_ENABLE_DXG_DETECTION=1. Sieht rocminfo die GPU, stört die eigene libhsa-runtime64.so des Programms: Löschen Sie sie aus torch/lib, damit die des Systems verwendet wird.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>A package was built for another major version of NumPy than the one installed.</source>
      <translation>Ein Paket wurde für eine andere als die installierte Hauptversion von NumPy gebaut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Update that package, or go back to NumPy 1, which PyTorch needs before its release 2.3.</source>
      <translation>Aktualisieren Sie dieses Paket, oder kehren Sie zu NumPy 1 zurück, das PyTorch vor Version 2.3 benötigt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>PyTorch and a package built on it are from releases that do not belong together.</source>
      <translation>PyTorch und ein darauf aufbauendes Paket stammen aus Versionen, die nicht zusammengehören.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Uninstall torch, torchvision and torchaudio, and install them again in one command from one ROCm index; of nightlies, name versions of one date. Rebuild or update any other package that was made for another PyTorch.</source>
      <translation>Deinstallieren Sie torch, torchvision und torchaudio, und installieren Sie sie mit einem Befehl aus einem ROCm-Index neu; geben Sie bei Nightlies Versionen vom selben Datum an. Bauen Sie jedes weitere Paket, das für ein anderes PyTorch erstellt wurde, neu, oder aktualisieren Sie es.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>vLLM was built for another PyTorch than the one that is installed.</source>
      <translation>vLLM wurde für ein anderes als das installierte PyTorch gebaut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Install vLLM's ROCm wheel into a new environment, from wheels.vllm.ai/rocm, and keep the torch, torchvision and torchaudio that it brings. Or build vLLM again for this PyTorch, or use the image vllm/vllm-openai-rocm.</source>
      <translation>Installieren Sie das ROCm-Wheel von vLLM aus wheels.vllm.ai/rocm in eine neue Umgebung, und behalten Sie torch, torchvision und torchaudio so, wie es sie mitbringt. Oder bauen Sie vLLM für dieses PyTorch neu, oder verwenden Sie das Image vllm/vllm-openai-rocm.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>The software expects another release of ROCm than the one that it found.</source>
      <translation>Die Software erwartet eine andere ROCm-Version als die gefundene.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Use programs and ROCm from releases that belong together, and keep any second ROCm, such as the distribution's, out of PATH and LD_LIBRARY_PATH; pip's packages bring their own. The command below names a matching PyTorch and ROCm. If it began with an update, go back to the version or image before.</source>
      <translation>Verwenden Sie Programme und ROCm in zusammengehörigen Versionen, und halten Sie jedes zweite ROCm, etwa das der Distribution, aus PATH und LD_LIBRARY_PATH heraus; die Pakete von pip bringen ihr eigenes mit. Der Befehl unten nennt ein zusammenpassendes PyTorch und ROCm. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version oder zum vorigen Image zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Ollama loads parts of ROCm from different releases.</source>
      <translation>Ollama lädt Teile von ROCm aus verschiedenen Versionen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Update every ROCm package and Ollama together, or use Ollama's own ROCm archive with no other ROCm on LD_LIBRARY_PATH.</source>
      <translation>Aktualisieren Sie alle ROCm-Pakete und Ollama gemeinsam, oder verwenden Sie Ollamas eigenes ROCm-Archiv ohne ein weiteres ROCm in LD_LIBRARY_PATH.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>llama.cpp meets another release of ROCm than it was made for.</source>
      <translation>llama.cpp trifft auf eine andere ROCm-Version als die, für die es gebaut wurde.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Update it, and build it in a clean folder against one ROCm. Remove the distribution's older HIP (hipcc and libamdhip64-dev), and keep any second ROCm out of PATH and LD_LIBRARY_PATH.</source>
      <translation>Aktualisieren Sie es, und bauen Sie es in einem leeren Ordner gegen ein einziges ROCm. Entfernen Sie das ältere HIP der Distribution (hipcc und libamdhip64-dev), und halten Sie jedes zweite ROCm aus PATH und LD_LIBRARY_PATH heraus.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>The Python that ran has no {package}.</source>
      <translation>Das ausgeführte Python hat kein {package}.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Most often the environment that holds it is not active. The command below runs a program in the current setup; if there is none, install one first.</source>
      <translation>Meist ist die Umgebung, die es enthält, nicht aktiv. Der folgende Befehl führt ein Programm in der aktuellen Installation aus; gibt es keine, richten Sie zuerst eine ein.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>A package needs {package} to build, but is built in an empty environment of its own.</source>
      <translation>Ein Paket braucht {package} zum Bauen, wird aber in einer eigenen, leeren Umgebung gebaut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>pip may not install into the system's Python.</source>
      <translation>pip darf nicht in das Python des Systems installieren.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Make a virtual environment, and install there. Do not use --break-system-packages.</source>
      <translation>Erstellen Sie eine virtuelle Umgebung und installieren Sie dort. Verwenden Sie --break-system-packages nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>The packages do not support this version of Python.</source>
      <translation>Die Pakete unterstützen diese Python-Version nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Make the environment with a Python that they were built for; a wheel's name tells, as cp312 does for 3.12. The command below names one.</source>
      <translation>Erstellen Sie die Umgebung mit einem Python, für das sie gebaut wurden; der Name eines Wheels verrät es, etwa cp312 für 3.12. Der Befehl unten nennt eines.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>The index has no such {package} for this Python.</source>
      <translation>Der Index hat kein solches {package} für dieses Python.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Either it has none for this version of Python, which is often too new, or its address is wrong. The command below names a Python and an index that fit.</source>
      <translation>Entweder hat er keines für diese Python-Version, die oft zu neu ist, oder seine Adresse ist falsch. Der Befehl unten nennt ein Python und einen Index, die passen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>A package uses something that torchaudio or torchvision has removed.</source>
      <translation>Ein Paket verwendet etwas, das aus torchaudio oder torchvision entfernt wurde.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Update the package that the traceback names. Otherwise go back to an earlier PyTorch with its companions: torchaudio 2.8 is the last with its own audio back ends.</source>
      <translation>Aktualisieren Sie das Paket, das der Traceback nennt. Kehren Sie andernfalls zu einem früheren PyTorch samt Begleitpaketen zurück: torchaudio 2.8 ist das letzte mit eigenen Audio-Backends.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>This PyTorch was built without torch.distributed.</source>
      <translation>Dieses PyTorch wurde ohne torch.distributed gebaut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Install a build that has it; those for Windows do not. Or update the package that asks for it, or uninstall that if it is optional, as torchao is.</source>
      <translation>Installieren Sie einen Build, der es enthält; denen für Windows fehlt es. Oder aktualisieren Sie das Paket, das es verlangt, oder deinstallieren Sie dieses, falls es wie torchao optional ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>PyTorch took NVIDIA's monitoring package as a sign that AMD's is installed.</source>
      <translation>PyTorch hat aus NVIDIAs Überwachungspaket geschlossen, dass das von AMD installiert ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Uninstall NVIDIA's, or update PyTorch, or install the amdsmi of your ROCm.</source>
      <translation>Deinstallieren Sie das von NVIDIA, aktualisieren Sie PyTorch, oder installieren Sie das amdsmi Ihres ROCm.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Two copies of LLVM meet in one program.</source>
      <translation>Zwei Kopien von LLVM treffen in einem Programm aufeinander.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Let it load only one ROCm: with PyTorch's or AMD's packages for Python, take /opt/rocm and _rocm_sdk_devel out of LD_LIBRARY_PATH. With a system ROCm, put its own lib/llvm/lib before any other LLVM.</source>
      <translation>Lassen Sie es nur ein ROCm laden: Entfernen Sie bei den Python-Paketen von PyTorch oder AMD /opt/rocm und _rocm_sdk_devel aus LD_LIBRARY_PATH. Stellen Sie bei einem ROCm des Systems dessen eigenes lib/llvm/lib vor jedes andere LLVM.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>This PyTorch was built for NVIDIA's GPUs, and runs on the CPU.</source>
      <translation>Dieses PyTorch wurde für GPUs von NVIDIA gebaut und läuft auf der CPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/python.toml" />
      <source>Uninstall torch, torchvision and torchaudio, and install the builds whose versions end in +rocm, with the ROCm index as --index-url.</source>
      <translation>Deinstallieren Sie torch, torchvision und torchaudio, und installieren Sie die Builds, deren Versionen auf +rocm enden, mit dem ROCm-Index als --index-url.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The program also uses the integrated GPU, and probably fails there.</source>
      <translation>Das Programm nutzt auch die integrierte GPU und scheitert wahrscheinlich dort.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Show it only the card, which is device {card_index}. If it still fails, update the program, in a build made for the card.</source>
      <translation>Machen Sie nur die Karte sichtbar; sie ist Gerät {card_index}. Schlägt es weiter fehl, aktualisieren Sie das Programm auf einen Build für diese Karte.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The program also sees the integrated GPU, and probably fails there.</source>
      <translation>Das Programm erkennt auch die integrierte GPU und scheitert wahrscheinlich dort.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Set ROCR_VISIBLE_DEVICES to the card's number, counting rocminfo's GPUs from 0, or turn the integrated graphics off in the firmware.</source>
      <translation>Setzen Sie ROCR_VISIBLE_DEVICES auf die Nummer der Karte (die GPUs in rocminfo ab 0 gezählt), oder schalten Sie die integrierte GPU in den Firmware-Einstellungen ab.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The override {doubtful_override} makes the GPU run another chip's code, which probably caused this.</source>
      <translation>Durch den Override {doubtful_override} führt die GPU den Code eines anderen Chips aus, was wahrscheinlich die Ursache ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Remove HSA_OVERRIDE_GFX_VERSION wherever it is set, and use a current build made for this GPU. If the fault stays, update the kernel and linux-firmware, or go back if it began with an update. The kernel parameter amdgpu.cwsr_enable=0 may also help.</source>
      <translation>Entfernen Sie HSA_OVERRIDE_GFX_VERSION überall, wo es gesetzt ist, und verwenden Sie einen aktuellen Build für diese GPU. Bleibt der Fehler, aktualisieren Sie Kernel und linux-firmware. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Auch der Kernelparameter amdgpu.cwsr_enable=0 kann helfen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The override {crashing_override} cannot work on this GPU.</source>
      <translation>Der Override {crashing_override} kann auf dieser GPU nicht funktionieren.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Remove HSA_OVERRIDE_GFX_VERSION wherever it is set, and use a build made for this GPU.</source>
      <translation>Entfernen Sie HSA_OVERRIDE_GFX_VERSION überall, wo es gesetzt ist, und verwenden Sie einen Build für diese GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>bitsandbytes holds no working code for this GPU.</source>
      <translation>bitsandbytes enthält keinen funktionierenden Code für diese GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Upgrade it to 0.50 or later, or build its current sources with -DCOMPUTE_BACKEND=hip and this GPU's target in -DBNB_ROCM_ARCH. Or load the model without bitsandbytes, in bf16 or fp16.</source>
      <translation>Aktualisieren Sie es auf 0.50 oder neuer, oder bauen Sie den aktuellen Quellcode mit -DCOMPUTE_BACKEND=hip und dem Ziel dieser GPU in -DBNB_ROCM_ARCH. Oder laden Sie das Modell ohne bitsandbytes, in bf16 oder fp16.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>vLLM failed in AITER, which is made for Instinct cards.</source>
      <translation>vLLM ist in AITER fehlgeschlagen, das für Instinct-Karten gemacht ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The GPU's firmware, MES 0x83 of linux-firmware 20251125, is known to cause this.</source>
      <translation>Die Firmware der GPU, MES 0x83 aus linux-firmware 20251125, ist als Ursache dafür bekannt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update linux-firmware to a release of 2026, or go back to 20251111. Rebuild the boot image and restart.</source>
      <translation>Aktualisieren Sie linux-firmware auf eine Version von 2026, oder kehren Sie zu 20251111 zurück. Erstellen Sie das Boot-Image neu, und starten Sie neu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>MIOpen needs rocRAND's headers to compile a kernel.</source>
      <translation>MIOpen benötigt die Header von rocRAND, um einen Kernel zu kompilieren.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install rocrand-dev, or “rocm[devel]” with AMD's packages for Python, and point ROCM_PATH at that ROCm. Or do without MIOpen: torch.backends.cudnn.enabled = False.</source>
      <translation>Installieren Sie rocrand-dev, oder bei AMDs Paketen für Python „rocm[devel]“, und setzen Sie ROCM_PATH auf dieses ROCm. Oder verzichten Sie auf MIOpen: torch.backends.cudnn.enabled = False.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>MIOpen cannot find the header {missing_header} while it compiles a kernel.</source>
      <translation>MIOpen findet beim Kompilieren eines Kernels den Header {missing_header} nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install your distribution's C++ development files (g++, or the libstdc++ development package of the newest GCC). Or do without MIOpen: torch.backends.cudnn.enabled = False.</source>
      <translation>Installieren Sie die C++-Entwicklungsdateien Ihrer Distribution (g++ oder das libstdc++-Entwicklungspaket des neuesten GCC). Oder verzichten Sie auf MIOpen: torch.backends.cudnn.enabled = False.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>HSA_OVERRIDE_GFX_VERSION is not three numbers such as 10.3.0, which stops ROCm from starting.</source>
      <translation>HSA_OVERRIDE_GFX_VERSION besteht nicht aus drei Zahlen wie 10.3.0, weshalb ROCm nicht startet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Remove it from your shell's start-up files.</source>
      <translation>Entfernen Sie die Variable aus den Startdateien Ihrer Shell.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software holds no code for this GPU.</source>
      <translation>Die Software enthält keinen Code für diese GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install or build packages made for this GPU, on a current ROCm; the command below names them. With AMD's wheels, that means torch's [device-gfx…] extra, or another version of torch if you have it already. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Many GPUs can also run a relative's code: set HSA_OVERRIDE_GFX_VERSION to 10.3.0 for an RX 6000 card, or to 11.0.0 for an RX 7000 card or a Ryzen AI processor.</source>
      <translation>Installieren oder bauen Sie Pakete für diese GPU mit einem aktuellen ROCm; der Befehl unten nennt sie. Bei AMDs Wheels ist das torch mit dem Extra [device-gfx…] oder, falls Sie das schon haben, eine andere Version von torch. Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Viele GPUs können auch den Code eines verwandten Chips ausführen: Setzen Sie HSA_OVERRIDE_GFX_VERSION für eine RX-6000-Karte auf 10.3.0, für eine RX-7000-Karte oder eine Ryzen-AI-CPU auf 11.0.0.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>PyTorch was installed without the device packages for {target}.</source>
      <translation>PyTorch wurde ohne die Gerätepakete für {target} installiert.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install torch[device-{target}] and torchvision[device-{target}] from the same index and in the same version. If they are there already, take a later or an earlier release, and show the program only one kind of GPU.</source>
      <translation>Installieren Sie torch[device-{target}] und torchvision[device-{target}] aus demselben Index und in derselben Version. Sind sie schon vorhanden, nehmen Sie eine neuere oder ältere Version, und machen Sie für das Programm nur gleichartige GPUs sichtbar.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>PyTorch was installed without the device packages for this GPU.</source>
      <translation>PyTorch wurde ohne die Gerätepakete für diese GPU installiert.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install torch and torchvision with your GPU's extra, such as torch[device-gfx1151], from the same index and in the same version. If they are there already, take a later or an earlier release, and show the program only one kind of GPU.</source>
      <translation>Installieren Sie torch und torchvision mit dem Extra Ihrer GPU, etwa torch[device-gfx1151], aus demselben Index und in derselben Version. Sind sie schon vorhanden, nehmen Sie eine neuere oder ältere Version, und machen Sie für das Programm nur gleichartige GPUs sichtbar.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software holds no code for gfx906, which AMD has dropped.</source>
      <translation>Die Software enthält keinen Code für gfx906, das AMD nicht mehr unterstützt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use ROCm 6.3, or a rocBLAS built for gfx906: its library files can be copied into rocblas/library. Build the program for gfx906 too. llama.cpp also runs on Vulkan.</source>
      <translation>Verwenden Sie ROCm 6.3 oder ein für gfx906 gebautes rocBLAS: Dessen Bibliotheksdateien lassen sich nach rocblas/library kopieren. Bauen Sie auch das Programm für gfx906. llama.cpp läuft auch mit Vulkan.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Ollama's own ROCm holds no code for this GPU.</source>
      <translation>Ollamas eigenes ROCm enthält keinen Code für diese GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update Ollama with its ROCm archive, or go back a version if it began with an update. If there is also an integrated GPU, hide it with ROCR_VISIBLE_DEVICES. An RX 6600 or 6700 needs HSA_OVERRIDE_GFX_VERSION=10.3.0, and Radeon 780M or later graphics may need 11.0.0; remove any value that does not fit. Otherwise use Ollama's Vulkan back end.</source>
      <translation>Aktualisieren Sie Ollama samt seinem ROCm-Archiv. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Gibt es auch eine integrierte GPU, verbergen Sie sie mit ROCR_VISIBLE_DEVICES. Eine RX 6600 oder 6700 benötigt HSA_OVERRIDE_GFX_VERSION=10.3.0, eine Radeon 780M oder neuer eventuell 11.0.0; entfernen Sie jeden Wert, der nicht passt. Verwenden Sie andernfalls Ollamas Vulkan-Backend.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software holds no code for {target}.</source>
      <translation>Die Software enthält keinen Code für {target}.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>This GPU can run a close relative's code: set the override below. Packages made for {target} need none.</source>
      <translation>Diese GPU kann den Code eines eng verwandten Chips ausführen: Setzen Sie den Override unten. Pakete für {target} benötigen keinen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use a build made for {target}, on a current ROCm. Until then, the override below has worked, and llama.cpp also runs on Vulkan.</source>
      <translation>Verwenden Sie einen Build für {target} mit einem aktuellen ROCm. Als Übergangslösung hat der Override unten funktioniert, und llama.cpp läuft auch mit Vulkan.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>This llama.cpp, or its rocBLAS, holds no code for {target}.</source>
      <translation>Dieses llama.cpp oder sein rocBLAS enthält keinen Code für {target}.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Take a current build for this GPU, or build it in a clean folder with -DGGML_HIP=ON -DGPU_TARGETS={target}, on a current ROCm. Run it without HSA_OVERRIDE_GFX_VERSION. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Or use its Vulkan build, which needs no ROCm.</source>
      <translation>Nehmen Sie einen aktuellen Build für diese GPU, oder bauen Sie es in einem leeren Ordner mit -DGGML_HIP=ON -DGPU_TARGETS={target} und einem aktuellen ROCm. Starten Sie es ohne HSA_OVERRIDE_GFX_VERSION. Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Oder verwenden Sie den Vulkan-Build, der kein ROCm benötigt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>This llama.cpp, or its rocBLAS, holds no code for this GPU.</source>
      <translation>Dieses llama.cpp oder sein rocBLAS enthält keinen Code für diese GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Take a current build for this GPU, or build it in a clean folder with -DGGML_HIP=ON and, in -DGPU_TARGETS, the target that rocminfo names. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. An RX 6600 or 6700 can also run with HSA_OVERRIDE_GFX_VERSION=10.3.0, and an RX 7600 with 11.0.0. Or use its Vulkan build, which needs no ROCm.</source>
      <translation>Nehmen Sie einen aktuellen Build für diese GPU, oder bauen Sie es in einem leeren Ordner mit -DGGML_HIP=ON und geben Sie in -DGPU_TARGETS das Ziel an, das rocminfo nennt. Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Eine RX 6600 oder 6700 läuft auch mit HSA_OVERRIDE_GFX_VERSION=10.3.0, eine RX 7600 mit 11.0.0. Oder verwenden Sie den Vulkan-Build, der kein ROCm benötigt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software holds no code for one of the GPUs.</source>
      <translation>Die Software enthält für eine der GPUs keinen Code.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Show it only cards of one kind with HIP_VISIBLE_DEVICES, leaving out any integrated GPU. Or install a current build that has code for each of them. Closely related cards can run the same code: set HSA_OVERRIDE_GFX_VERSION to 12.0.1 for RX 9000 cards, 11.0.0 for RX 7000, or 10.3.0 for RX 6000.</source>
      <translation>Machen Sie mit HIP_VISIBLE_DEVICES nur gleichartige Karten sichtbar, ohne die integrierte GPU. Oder installieren Sie einen aktuellen Build mit Code für jede der GPUs. Eng verwandte Karten können denselben Code ausführen: Setzen Sie HSA_OVERRIDE_GFX_VERSION für RX-9000-Karten auf 12.0.1, für RX 7000 auf 11.0.0 oder für RX 6000 auf 10.3.0.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install or build packages made for {target}, on a current ROCm; the command below names them. Until then, HSA_OVERRIDE_GFX_VERSION=11.0.0 often lets this GPU run a relative's code. If it began with an update, go back to the version before.</source>
      <translation>Installieren oder bauen Sie Pakete für {target} mit einem aktuellen ROCm; der Befehl unten nennt sie. Bis dahin kann diese GPU mit HSA_OVERRIDE_GFX_VERSION=11.0.0 oft den Code eines verwandten Chips ausführen. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software holds no code for gfx1103.</source>
      <translation>Die Software enthält keinen Code für gfx1103.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install or build packages made for gfx1103; the command below names them. HSA_OVERRIDE_GFX_VERSION=11.0.2 or 11.0.0 lets it run a relative's code, but can hang this GPU.</source>
      <translation>Installieren oder bauen Sie Pakete für gfx1103; der Befehl unten nennt sie. Mit HSA_OVERRIDE_GFX_VERSION=11.0.2 oder 11.0.0 führt diese GPU den Code eines verwandten Chips aus, kann dabei aber hängen bleiben.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software holds no code for gfx1200.</source>
      <translation>Die Software enthält keinen Code für gfx1200.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install or build packages made for gfx1200, on ROCm 6.4.1 or later; the command below names them. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. If the software has code for gfx1201 only, try HSA_OVERRIDE_GFX_VERSION=12.0.1.</source>
      <translation>Installieren oder bauen Sie Pakete für gfx1200 mit ROCm 6.4.1 oder neuer; der Befehl unten nennt sie. Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Hat die Software nur Code für gfx1201, versuchen Sie HSA_OVERRIDE_GFX_VERSION=12.0.1.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software holds no code that runs under the override {doubtful_override}.</source>
      <translation>Die Software enthält keinen Code, der mit dem Override {doubtful_override} läuft.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install a build made for this GPU's own gfx target, which the command below names, and remove HSA_OVERRIDE_GFX_VERSION.</source>
      <translation>Installieren Sie einen Build für das eigene gfx-Ziel dieser GPU, den der Befehl unten nennt, und entfernen Sie HSA_OVERRIDE_GFX_VERSION.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install or build packages made for {target}; the command below names them. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. If it began with an update, go back to the version or image before.</source>
      <translation>Installieren oder bauen Sie Pakete für {target}; der Befehl unten nennt sie. Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version oder zum vorigen Image zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>A kernel is not in the GPU code that was loaded for it.</source>
      <translation>Ein Kernel fehlt in dem GPU-Code, der für ihn geladen wurde.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Set AMD_COMGR_CACHE=0, since that cache can hand out the wrong code. If that does not help, the library was not built for this GPU.</source>
      <translation>Setzen Sie AMD_COMGR_CACHE=0, denn dieser Cache kann den falschen Code liefern. Hilft das nicht, wurde die Bibliothek nicht für diese GPU gebaut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install torch and its amd-torch-device packages again, in one version: they have probably drifted apart. If that does not help, set AMD_COMGR_CACHE=0.</source>
      <translation>Installieren Sie torch und seine amd-torch-device-Pakete erneut, in derselben Version: Wahrscheinlich weichen ihre Versionen voneinander ab. Hilft das nicht, setzen Sie AMD_COMGR_CACHE=0.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>One of the loaded libraries holds no code for this GPU.</source>
      <translation>Eine der geladenen Bibliotheken enthält keinen Code für diese GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The run did not need that library. If an operation fails later, install or build it for this GPU.</source>
      <translation>Der Lauf hat diese Bibliothek nicht benötigt. Schlägt später eine Operation fehl, installieren oder bauen Sie sie für diese GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install or build packages made for this GPU's gfx target. The command below names them.</source>
      <translation>Installieren oder bauen Sie Pakete für das gfx-Ziel dieser GPU. Der Befehl unten nennt sie.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The program uses hipBLASLt, which does not serve this GPU or this operation.</source>
      <translation>Das Programm verwendet hipBLASLt, das diese GPU oder diese Operation nicht unterstützt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Make PyTorch use hipBLAS with the variable below; some versions also need DISABLE_ADDMM_CUDA_LT=1. Or install a later PyTorch made for this GPU, or go back if it began with an update. Models in int8 or fp8 cannot do without hipBLASLt: take those in fp16 or bf16.</source>
      <translation>Stellen Sie PyTorch mit der Variablen unten auf hipBLAS um; manche Versionen benötigen auch DISABLE_ADDMM_CUDA_LT=1. Oder installieren Sie ein neueres PyTorch für diese GPU. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Modelle in int8 oder fp8 kommen ohne hipBLASLt nicht aus: Nehmen Sie diese in fp16 oder bf16.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update the program and its ROCm, since later releases serve more GPUs. Until then, make rocBLAS do without hipBLASLt.</source>
      <translation>Aktualisieren Sie das Programm und sein ROCm, da neuere Versionen mehr GPUs unterstützen. Lassen Sie rocBLAS bis dahin ohne hipBLASLt arbeiten.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>hipBLASLt holds no code for this GPU.</source>
      <translation>hipBLASLt enthält keinen Code für diese GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The run went on without it, perhaps more slowly. Update the program and its ROCm, since later releases serve more GPUs. To silence the message instead, set ROCBLAS_USE_HIPBLASLT=0.</source>
      <translation>Das Programm lief ohne hipBLASLt weiter, vielleicht langsamer. Aktualisieren Sie das Programm und sein ROCm, da neuere Versionen mehr GPUs unterstützen. Um nur die Meldung loszuwerden, setzen Sie ROCBLAS_USE_HIPBLASLT=0.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Make PyTorch use hipBLAS with the variable below, or install a later PyTorch made for this GPU.</source>
      <translation>Stellen Sie PyTorch mit der Variablen unten auf hipBLAS um, oder installieren Sie ein neueres PyTorch für diese GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The GPU ran out of memory.</source>
      <translation>Der GPU ist der Speicher ausgegangen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use a smaller or quantised model, a shorter context, a smaller batch or resolution, or the program's low-memory mode, and close other programs that use the GPU. On an integrated GPU, reserve little memory for it in the BIOS, and raise the kernel parameter ttm.pages_limit.</source>
      <translation>Verwenden Sie ein kleineres oder quantisiertes Modell, einen kürzeren Kontext, einen kleineren Batch, eine geringere Auflösung oder den Speichersparmodus des Programms, und schließen Sie andere Programme, die die GPU nutzen. Reservieren Sie bei einer integrierten GPU im BIOS nur wenig Grafikspeicher, und erhöhen Sie den Kernelparameter ttm.pages_limit.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>ROCm could not make a queue on the GPU, which it reports as a lack of memory.</source>
      <translation>ROCm konnte auf der GPU keine Warteschlange anlegen und meldet das als Speichermangel.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. On an integrated GPU alone, the driver and ROCm do not fit together: remove amdgpu-dkms, and use ROCm 7.2 or later with a current kernel and linux-firmware. Otherwise close other programs that use the GPU.</source>
      <translation>Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Gibt es nur eine integrierte GPU, passen Treiber und ROCm nicht zusammen: Entfernen Sie amdgpu-dkms, und verwenden Sie ROCm 7.2 oder neuer mit aktuellen Versionen von Kernel und linux-firmware. Schließen Sie andernfalls andere Programme, die die GPU nutzen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>This kernel gives ROCm only about 15.5 GiB of the integrated GPU's memory.</source>
      <translation>Dieser Kernel gibt ROCm nur etwa 15,5 GiB vom Speicher der integrierten GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use Linux 6.16.9 or later. Or reserve as little memory for graphics as the BIOS allows, and raise the kernel parameter ttm.pages_limit.</source>
      <translation>Verwenden Sie Linux 6.16.9 oder neuer. Oder reservieren Sie im BIOS so wenig Grafikspeicher wie möglich, und erhöhen Sie den Kernelparameter ttm.pages_limit.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>One operation asked for far more memory than any GPU has, as attention does without its fused kernel.</source>
      <translation>Eine Operation hat weit mehr Speicher angefordert, als irgendeine GPU hat, wie es die Attention ohne ihren fusionierten Kernel tut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Turn that kernel on with the variable below. In vLLM, --skip-mm-profiling or a limit on images avoids the operation.</source>
      <translation>Schalten Sie diesen Kernel mit der Variablen unten ein. In vLLM vermeidet --skip-mm-profiling oder eine Begrenzung der Bilder die Operation.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>ROCm sees only about 15.5 GiB of the integrated GPU's memory.</source>
      <translation>ROCm erkennt nur etwa 15,5 GiB vom Speicher der integrierten GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The integrated GPU ran out of the memory that it may use.</source>
      <translation>Die integrierte GPU hat den Speicher aufgebraucht, den sie nutzen darf.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>In the BIOS, reserve as little memory for graphics as it allows, and raise the kernel parameter ttm.pages_limit (amdttm.pages_limit with amdgpu-dkms), whose default is half the memory. Use Linux 6.16.9 or later, and a current program and ROCm. Otherwise take a smaller model or context, and load it without mapping (--no-mmap for llama.cpp, --disable-mmap for ComfyUI). If it began with an update, go back to the version before.</source>
      <translation>Reservieren Sie im BIOS so wenig Grafikspeicher wie möglich, und erhöhen Sie den Kernelparameter ttm.pages_limit (mit amdgpu-dkms amdttm.pages_limit); voreingestellt ist der halbe Arbeitsspeicher. Verwenden Sie Linux 6.16.9 oder neuer und aktuelle Versionen des Programms und von ROCm. Nehmen Sie andernfalls ein kleineres Modell oder einen kürzeren Kontext, und laden Sie ohne Mapping (--no-mmap bei llama.cpp, --disable-mmap bei ComfyUI). Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use ROCm 7.2.1 or later with a current librocdxg and Windows driver, and raise “memory” in .wslconfig. Otherwise use a smaller model or batch.</source>
      <translation>Verwenden Sie ROCm 7.2.1 oder neuer mit aktuellem librocdxg und Windows-Treiber, und erhöhen Sie „memory“ in .wslconfig. Nehmen Sie andernfalls ein kleineres Modell oder einen kleineren Batch.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The VAE ran out of GPU memory.</source>
      <translation>Dem VAE ging der GPU-Speicher aus.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use a smaller model or a shorter context (OLLAMA_CONTEXT_LENGTH), and close other programs that use the GPU. If Ollama overestimates what is free, update it, set OLLAMA_GPU_OVERHEAD in its service, or try its Vulkan back end (OLLAMA_VULKAN=1). On an integrated GPU, raise the kernel parameter ttm.pages_limit. If it began with an update, go back to the version before.</source>
      <translation>Verwenden Sie ein kleineres Modell oder einen kürzeren Kontext (OLLAMA_CONTEXT_LENGTH), und schließen Sie andere Programme, die die GPU nutzen. Überschätzt Ollama den freien Speicher, aktualisieren Sie es, setzen Sie OLLAMA_GPU_OVERHEAD im Dienst, oder versuchen Sie das Vulkan-Backend (OLLAMA_VULKAN=1). Erhöhen Sie bei einer integrierten GPU den Kernelparameter ttm.pages_limit. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Leave out -ngl, so that llama.cpp fits the layers itself, or use a shorter context (-c), a smaller batch (-ub) or a smaller quantisation. Close other programs that use the GPU. On an integrated GPU, raise the kernel parameter ttm.pages_limit. If the model used to fit, update llama.cpp, or go back to the version before.</source>
      <translation>Lassen Sie -ngl weg, damit llama.cpp die Schichten selbst verteilt, oder verwenden Sie einen kürzeren Kontext (-c), einen kleineren Batch (-ub) oder eine kleinere Quantisierung. Schließen Sie andere Programme, die die GPU nutzen. Erhöhen Sie bei einer integrierten GPU den Kernelparameter ttm.pages_limit. Hat das Modell früher gepasst, aktualisieren Sie llama.cpp, oder kehren Sie zur vorigen Version zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Lower --mem-fraction-static, --context-length or --chunked-prefill-size, try --disable-cuda-graph, or use a smaller or quantised model. If it began with an update, go back to the version before.</source>
      <translation>Senken Sie --mem-fraction-static, --context-length oder --chunked-prefill-size, versuchen Sie --disable-cuda-graph, oder verwenden Sie ein kleineres oder quantisiertes Modell. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Lower --max-model-len, --max-num-seqs and --gpu-memory-utilization, try --enforce-eager, or use a smaller or quantised model. On an integrated GPU, raise the kernel parameter ttm.pages_limit.</source>
      <translation>Senken Sie --max-model-len, --max-num-seqs und --gpu-memory-utilization, versuchen Sie --enforce-eager, oder verwenden Sie ein kleineres oder quantisiertes Modell. Erhöhen Sie bei einer integrierten GPU den Kernelparameter ttm.pages_limit.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Start ComfyUI with --disable-smart-memory, --reserve-vram 2 or --lowvram, decode in tiles, or use a smaller model or resolution. On RDNA3 and later, TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1 with --use-pytorch-cross-attention needs less memory. If the workflow used to fit, try --disable-dynamic-vram and --disable-pinned-memory, and update ComfyUI and PyTorch or go back.</source>
      <translation>Starten Sie ComfyUI mit --disable-smart-memory, --reserve-vram 2 oder --lowvram, dekodieren Sie in Kacheln, oder verwenden Sie ein kleineres Modell oder eine geringere Auflösung. Ab RDNA3 braucht TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1 mit --use-pytorch-cross-attention weniger Speicher. Hat der Speicher für den Workflow früher gereicht, versuchen Sie --disable-dynamic-vram und --disable-pinned-memory, und aktualisieren Sie ComfyUI und PyTorch oder kehren Sie zu den vorigen Versionen zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use a smaller or quantised model, or a smaller batch or resolution, and close other programs that use the GPU. If much memory is reserved but not allocated, set PYTORCH_ALLOC_CONF=expandable_segments:True. On an integrated GPU, reserve little memory for it in the BIOS, and raise the kernel parameter ttm.pages_limit. If there should be room, update PyTorch and the kernel, or go back if it began with an update.</source>
      <translation>Verwenden Sie ein kleineres oder quantisiertes Modell, einen kleineren Batch oder eine geringere Auflösung, und schließen Sie andere Programme, die die GPU nutzen. Ist viel Speicher reserviert, aber nicht belegt, setzen Sie PYTORCH_ALLOC_CONF=expandable_segments:True. Reservieren Sie bei einer integrierten GPU im BIOS nur wenig Grafikspeicher, und erhöhen Sie den Kernelparameter ttm.pages_limit. Müsste der Speicher eigentlich reichen, aktualisieren Sie PyTorch und den Kernel. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>A GPU program touched memory that it may not use.</source>
      <translation>Ein GPU-Programm hat auf Speicher zugegriffen, den es nicht verwenden darf.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update the program and ROCm, in a build made for this GPU, without HSA_OVERRIDE_GFX_VERSION. If it began with an update of ROCm, the kernel or linux-firmware (20251125 is known for it), go back. Otherwise add the kernel parameter amdgpu.cwsr_enable=0, and remove amdgpu-dkms. With PyTorch, also try TORCH_BLAS_PREFER_HIPBLASLT=0 and ROCBLAS_USE_HIPBLASLT=0. llama.cpp and Ollama can use Vulkan instead of ROCm.</source>
      <translation>Aktualisieren Sie das Programm und ROCm auf einen Build für diese GPU, ohne HSA_OVERRIDE_GFX_VERSION. Tritt der Fehler seit einem Update von ROCm, Kernel oder linux-firmware auf (20251125 ist dafür bekannt), machen Sie es rückgängig. Fügen Sie andernfalls den Kernelparameter amdgpu.cwsr_enable=0 hinzu, und entfernen Sie amdgpu-dkms. Versuchen Sie bei PyTorch auch TORCH_BLAS_PREFER_HIPBLASLT=0 und ROCBLAS_USE_HIPBLASLT=0. llama.cpp und Ollama können Vulkan statt ROCm nutzen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>AMD's DKMS driver is known to cause this on an integrated GPU.</source>
      <translation>AMDs DKMS-Treiber ist bei integrierten GPUs eine bekannte Ursache dafür.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Remove amdgpu-dkms and amdgpu-dkms-firmware, and use the kernel's own driver: on Ubuntu, that of the OEM kernel. Then restart.</source>
      <translation>Entfernen Sie amdgpu-dkms und amdgpu-dkms-firmware, und verwenden Sie den Treiber des Kernels: unter Ubuntu den des OEM-Kernels. Starten Sie danach neu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Take expandable_segments out of PYTORCH_ALLOC_CONF and its older names. If the fault stays, update the kernel and linux-firmware, or try the kernel parameter amdgpu.cwsr_enable=0.</source>
      <translation>Entfernen Sie expandable_segments aus PYTORCH_ALLOC_CONF und den älteren Namen dieser Variablen. Bleibt der Fehler, aktualisieren Sie den Kernel und linux-firmware, oder versuchen Sie den Kernelparameter amdgpu.cwsr_enable=0.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update Ollama, or go back if it began with an update. Or use its Vulkan back end, with OLLAMA_VULKAN=1 and HIP_VISIBLE_DEVICES=-1 in its service. The driver is the other usual cause: remove amdgpu-dkms and amdgpu-dkms-firmware, and use a current kernel and linux-firmware (not 20251125). If it comes only under load, add the kernel parameter amdgpu.cwsr_enable=0.</source>
      <translation>Aktualisieren Sie Ollama. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Oder verwenden Sie das Vulkan-Backend, mit OLLAMA_VULKAN=1 und HIP_VISIBLE_DEVICES=-1 im Dienst. Die andere häufige Ursache ist der Treiber: Entfernen Sie amdgpu-dkms und amdgpu-dkms-firmware, und verwenden Sie aktuelle Versionen von Kernel und linux-firmware (nicht 20251125). Tritt der Fehler nur unter Last auf, fügen Sie den Kernelparameter amdgpu.cwsr_enable=0 hinzu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>On this GPU the driver, firmware and ROCm must fit together. Use Linux 6.18.4 or later, or Ubuntu's OEM kernel, with a current llama.cpp on ROCm 7.2 or later. Remove amdgpu-dkms and amdgpu-dkms-firmware, and avoid linux-firmware 20251125. If it comes only under load, add the kernel parameter amdgpu.cwsr_enable=0. Or use llama.cpp's Vulkan build, which needs no ROCm.</source>
      <translation>Bei dieser GPU müssen Treiber, Firmware und ROCm zusammenpassen. Verwenden Sie Linux 6.18.4 oder neuer oder Ubuntus OEM-Kernel, mit einem aktuellen llama.cpp auf ROCm 7.2 oder neuer. Entfernen Sie amdgpu-dkms und amdgpu-dkms-firmware, und meiden Sie linux-firmware 20251125. Tritt der Fehler nur unter Last auf, fügen Sie den Kernelparameter amdgpu.cwsr_enable=0 hinzu. Oder verwenden Sie den Vulkan-Build von llama.cpp, der kein ROCm benötigt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>On this GPU the driver, firmware and ROCm must fit together. Use Linux 6.18.4 or later, or Ubuntu's OEM kernel, with a current build for this GPU on ROCm 7.2 or later. Remove amdgpu-dkms and amdgpu-dkms-firmware, and avoid linux-firmware 20251125. If it comes only under load, add the kernel parameter amdgpu.cwsr_enable=0. If it began with an update, go back to the version before.</source>
      <translation>Bei dieser GPU müssen Treiber, Firmware und ROCm zusammenpassen. Verwenden Sie Linux 6.18.4 oder neuer oder Ubuntus OEM-Kernel, mit einem aktuellen Build für diese GPU auf ROCm 7.2 oder neuer. Entfernen Sie amdgpu-dkms und amdgpu-dkms-firmware, und meiden Sie linux-firmware 20251125. Tritt der Fehler nur unter Last auf, fügen Sie den Kernelparameter amdgpu.cwsr_enable=0 hinzu. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>It came as soon as the program opened the GPU, so the driver or firmware does not fit this ROCm. Remove amdgpu-dkms and amdgpu-dkms-firmware, use a current kernel's own driver, and avoid linux-firmware 20251125. Update ROCm too. llama.cpp and Ollama can use Vulkan meanwhile.</source>
      <translation>Der Fehler trat gleich beim ersten Zugriff auf die GPU auf, also passt der Treiber oder die Firmware nicht zu diesem ROCm. Entfernen Sie amdgpu-dkms und amdgpu-dkms-firmware, verwenden Sie den Treiber eines aktuellen Kernels, und meiden Sie linux-firmware 20251125. Aktualisieren Sie auch ROCm. Bis dahin können llama.cpp und Ollama Vulkan nutzen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update SGLang, or go back to the image before if it began with an update. On a Radeon, or if the log names AITER, set SGLANG_USE_AITER=0 and use “--attention-backend triton”. Otherwise try --disable-cuda-graph, and with several GPUs --disable-custom-all-reduce.</source>
      <translation>Aktualisieren Sie SGLang. Tritt der Fehler seit einem Update auf, kehren Sie stattdessen zum vorigen Image zurück. Bei einer Radeon, oder wenn das Protokoll AITER nennt: Setzen Sie SGLANG_USE_AITER=0 und verwenden Sie „--attention-backend triton“. Versuchen Sie andernfalls --disable-cuda-graph und bei mehreren GPUs --disable-custom-all-reduce.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update vLLM, since this is most often a bug in one of its kernels, or go back if it began with an update. Until then, try --enforce-eager, VLLM_ROCM_USE_AITER=0 and “--attention-backend TRITON_ATTN”. With speculative decoding, add --no-async-scheduling.</source>
      <translation>Aktualisieren Sie vLLM, denn meist liegt es an einem seiner GPU-Kernel. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Versuchen Sie bis dahin --enforce-eager, VLLM_ROCM_USE_AITER=0 und „--attention-backend TRITON_ATTN“. Fügen Sie bei Speculative Decoding --no-async-scheduling hinzu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Transfers between the GPUs are the likely cause. Use “--split-mode layer”, add the kernel parameter iommu=pt, and build a current llama.cpp with -DGGML_CUDA_NO_PEER_COPY=ON. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Or use the Vulkan back end, which needs no ROCm.</source>
      <translation>Wahrscheinlich liegt es an Übertragungen zwischen den GPUs. Verwenden Sie „--split-mode layer“, fügen Sie den Kernelparameter iommu=pt hinzu, und bauen Sie ein aktuelles llama.cpp mit -DGGML_CUDA_NO_PEER_COPY=ON. Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Oder verwenden Sie das Vulkan-Backend, das kein ROCm benötigt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Transfers between the GPUs are the likely cause. Turn direct transfers off with NCCL_P2P_DISABLE=1 (and --disable-custom-all-reduce for vLLM), and add the kernel parameter iommu=pt. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Otherwise update the program and ROCm, or go back if it began with an update.</source>
      <translation>Wahrscheinlich liegt es an Übertragungen zwischen den GPUs. Schalten Sie direkte Übertragungen mit NCCL_P2P_DISABLE=1 aus (bei vLLM zusätzlich mit --disable-custom-all-reduce), und fügen Sie den Kernelparameter iommu=pt hinzu. Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Aktualisieren Sie andernfalls das Programm und ROCm. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Start ComfyUI with --disable-pinned-memory, --disable-dynamic-vram and --disable-smart-memory. Update to a PyTorch for ROCm 7.2 or later; with 7.0 and 7.1, add the kernel parameter amdgpu.cwsr_enable=0. If it began with an update of ROCm, the kernel or linux-firmware, go back.</source>
      <translation>Starten Sie ComfyUI mit --disable-pinned-memory, --disable-dynamic-vram und --disable-smart-memory. Wechseln Sie zu einem PyTorch für ROCm 7.2 oder neuer; fügen Sie bei 7.0 und 7.1 den Kernelparameter amdgpu.cwsr_enable=0 hinzu. Tritt der Fehler seit einem Update von ROCm, Kernel oder linux-firmware auf, machen Sie es rückgängig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>On RDNA4, add the kernel parameter amdgpu.cwsr_enable=0, or use ROCm 7.2 or later with a current kernel and linux-firmware. If it comes while training, use ROCm 10.2, or turn hipBLASLt off with TORCH_BLAS_PREFER_HIPBLASLT=0 and ROCBLAS_USE_HIPBLASLT=0. llama.cpp can use Vulkan instead of ROCm.</source>
      <translation>Fügen Sie auf RDNA4 den Kernelparameter amdgpu.cwsr_enable=0 hinzu, oder verwenden Sie ROCm 7.2 oder neuer mit aktuellen Versionen von Kernel und linux-firmware. Tritt es beim Training auf, verwenden Sie ROCm 10.2, oder schalten Sie hipBLASLt mit TORCH_BLAS_PREFER_HIPBLASLT=0 und ROCBLAS_USE_HIPBLASLT=0 aus. llama.cpp kann Vulkan statt ROCm nutzen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>It came during a copy between the GPU and system memory. Start ComfyUI with --disable-pinned-memory; in other programs, turn pinned memory off, or set HSA_ENABLE_SDMA=0. Add the kernel parameter iommu=pt. If it began with an update, boot the earlier kernel.</source>
      <translation>Es trat beim Kopieren zwischen GPU und Arbeitsspeicher auf. Starten Sie ComfyUI mit --disable-pinned-memory; schalten Sie in anderen Programmen Pinned Memory aus, oder setzen Sie HSA_ENABLE_SDMA=0. Fügen Sie den Kernelparameter iommu=pt hinzu. Tritt der Fehler seit einem Update auf, starten Sie den früheren Kernel.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update llama.cpp, in a build for this GPU and the ROCm that it runs with, or go back if it began with an update. Or use its Vulkan back end, which needs no ROCm. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Otherwise try “--flash-attn off”, a smaller batch (-ub 128), --no-mmap or GGML_CUDA_DISABLE_GRAPHS=1.</source>
      <translation>Aktualisieren Sie llama.cpp auf einen Build für diese GPU und das verwendete ROCm. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Oder verwenden Sie das Vulkan-Backend, das kein ROCm benötigt. Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Versuchen Sie andernfalls „--flash-attn off“, einen kleineren Batch (-ub 128), --no-mmap oder GGML_CUDA_DISABLE_GRAPHS=1.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The GPU refused a program's instructions.</source>
      <translation>Die GPU hat die Befehle eines Programms abgelehnt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The code was made for another chip. Remove any HSA_OVERRIDE_GFX_VERSION, and use packages made for this GPU.</source>
      <translation>Der Code wurde für einen anderen Chip erstellt. Entfernen Sie HSA_OVERRIDE_GFX_VERSION, falls gesetzt, und verwenden Sie Pakete für diese GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The GPU hung.</source>
      <translation>Die GPU ist hängen geblieben.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Restart the machine. Then update the kernel, linux-firmware and ROCm together, or go back if it began with an update. Remove any overclocking and HSA_OVERRIDE_GFX_VERSION. On RDNA3 and later, try the kernel parameter amdgpu.cwsr_enable=0; if it hangs when idle or after sleep, amdgpu.runpm=0.</source>
      <translation>Starten Sie den Rechner neu. Aktualisieren Sie dann Kernel, linux-firmware und ROCm gemeinsam. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Entfernen Sie jede Übertaktung und HSA_OVERRIDE_GFX_VERSION. Versuchen Sie ab RDNA3 den Kernelparameter amdgpu.cwsr_enable=0; hängt die GPU im Leerlauf oder nach dem Standby, versuchen Sie amdgpu.runpm=0.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>One piece of work ran for longer than the driver allows, so it reset the GPU.</source>
      <translation>Ein Auftrag lief länger, als der Treiber erlaubt, daher hat dieser die GPU zurückgesetzt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update the program and Mesa. Give the GPU smaller pieces of work with smaller batches: “-ub 128” for llama.cpp, num_batch 128 for Ollama. Or allow more time with the kernel parameter amdgpu.lockup_timeout=60000. If it began with an update of the program or the kernel, go back.</source>
      <translation>Aktualisieren Sie das Programm und Mesa. Geben Sie der GPU mit kleineren Batches kleinere Aufträge: „-ub 128“ bei llama.cpp, num_batch 128 bei Ollama. Oder erlauben Sie mit dem Kernelparameter amdgpu.lockup_timeout=60000 mehr Zeit. Tritt der Fehler seit einem Update des Programms oder des Kernels auf, machen Sie es rückgängig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The GPU hung after the machine had slept.</source>
      <translation>Die GPU blieb nach dem Standby des Rechners hängen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Restart with the kernel parameter amdgpu.cwsr_enable=0. Update the kernel, linux-firmware, ROCm and the program together, or go back if it began with an update. Remove amdgpu-dkms, any overclocking and HSA_OVERRIDE_GFX_VERSION. Or use the Vulkan back end, which needs no ROCm.</source>
      <translation>Starten Sie den Rechner mit dem Kernelparameter amdgpu.cwsr_enable=0 neu. Aktualisieren Sie Kernel, linux-firmware, ROCm und das Programm gemeinsam. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Entfernen Sie amdgpu-dkms, jede Übertaktung und HSA_OVERRIDE_GFX_VERSION. Oder verwenden Sie das Vulkan-Backend, das kein ROCm benötigt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The GPU's scheduler hung.</source>
      <translation>Der Scheduler der GPU blieb hängen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Restart with the kernel parameter amdgpu.cwsr_enable=0. Update the kernel, linux-firmware and ROCm together, or go back if it began with an update. Remove amdgpu-dkms, any overclocking and HSA_OVERRIDE_GFX_VERSION.</source>
      <translation>Starten Sie den Rechner mit dem Kernelparameter amdgpu.cwsr_enable=0 neu. Aktualisieren Sie Kernel, linux-firmware und ROCm gemeinsam. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Entfernen Sie amdgpu-dkms, jede Übertaktung und HSA_OVERRIDE_GFX_VERSION.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Restart the machine. If it came on waking from sleep, stop GPU programs first, so that the GPU's memory fits into free system memory. Otherwise update the kernel and linux-firmware, and try the kernel parameter amdgpu.runpm=0. If it began with an update, boot the earlier kernel.</source>
      <translation>Starten Sie den Rechner neu. Trat es beim Aufwachen aus dem Standby auf, beenden Sie GPU-Programme vorher, damit der Speicherinhalt der GPU in den freien Arbeitsspeicher passt. Aktualisieren Sie andernfalls den Kernel und linux-firmware, und versuchen Sie den Kernelparameter amdgpu.runpm=0. Tritt der Fehler seit einem Update auf, starten Sie den früheren Kernel.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>This MIOpen calls the compiler with -isystem /usr/include, which hides math.h from the C++ library.</source>
      <translation>Dieses MIOpen ruft den Compiler mit -isystem /usr/include auf, wodurch die C++-Bibliothek math.h nicht findet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>That is a fault of the package, and no header is missing. Until your distribution fixes it, this variable has clang look there last. Set it only for programs that use MIOpen.</source>
      <translation>Das ist ein Fehler des Pakets; es fehlt kein Header. Bis Ihre Distribution ihn behebt, lässt diese Variable clang dort zuletzt suchen. Setzen Sie sie nur für Programme, die MIOpen verwenden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>This MIOpen looks for its compiler in a folder of the machine that built the package.</source>
      <translation>Dieses MIOpen sucht seinen Compiler in einem Ordner des Rechners, auf dem das Paket gebaut wurde.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>That is a fault of the package. Until your distribution fixes it, make the path in this line a link to the clang of the same name in /usr/bin.</source>
      <translation>Das ist ein Fehler des Pakets. Bis Ihre Distribution ihn behebt, legen Sie den Pfad aus dieser Zeile als Link auf das gleichnamige clang in /usr/bin an.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>MIOpen could not compile one of its kernels for this GPU.</source>
      <translation>MIOpen konnte einen seiner Kernel nicht für diese GPU kompilieren.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use a later ROCm and PyTorch, with MIOpen and the compiler from the same release and without HSA_OVERRIDE_GFX_VERSION, and delete ~/.cache/miopen. If it began with an update, go back to the version before. Or do without MIOpen: torch.backends.cudnn.enabled = False.</source>
      <translation>Verwenden Sie neuere Versionen von ROCm und PyTorch, mit MIOpen und Compiler aus derselben Version und ohne HSA_OVERRIDE_GFX_VERSION, und löschen Sie ~/.cache/miopen. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version zurück. Oder verzichten Sie auf MIOpen: torch.backends.cudnn.enabled = False.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>MIOpen failed, most often because it could not compile or store a kernel.</source>
      <translation>MIOpen ist fehlgeschlagen, meist weil es einen Kernel nicht kompilieren oder speichern konnte.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Delete ~/.cache/miopen and ~/.config/miopen, and see that both can be written. Install the C++ development files (g++) and ROCm's headers, which MIOpen compiles with, and update PyTorch and ROCm. With MIOPEN_LOG_LEVEL=5, MIOpen says what failed. Or do without MIOpen: torch.backends.cudnn.enabled = False.</source>
      <translation>Löschen Sie ~/.cache/miopen und ~/.config/miopen, und achten Sie darauf, dass beide Orte beschreibbar sind. Installieren Sie die C++-Entwicklungsdateien (g++) und die Header von ROCm, die MIOpen zum Kompilieren braucht, und aktualisieren Sie PyTorch und ROCm. Mit MIOPEN_LOG_LEVEL=5 meldet MIOpen, was fehlgeschlagen ist. Oder verzichten Sie auf MIOpen: torch.backends.cudnn.enabled = False.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The program uses an instruction that this CPU lacks.</source>
      <translation>Das Programm verwendet einen Befehl, den diese CPU nicht kennt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>AMD's and PyTorch's packages need AVX or AVX2, which many Celerons, Pentiums and virtual machines lack. Build from source on this machine, pass the host's CPU type to the virtual machine, or use another processor.</source>
      <translation>Die Pakete von AMD und PyTorch benötigen AVX oder AVX2, was vielen Celerons, Pentiums und virtuellen Maschinen fehlt. Bauen Sie auf diesem Rechner aus dem Quellcode, reichen Sie den CPU-Typ des Hosts an die virtuelle Maschine durch, oder verwenden Sie eine andere CPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software was built for a newer distribution than this one.</source>
      <translation>Die Software wurde für eine neuere Distribution als diese gebaut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install the packages made for this release, build from source, or upgrade the distribution. Never replace glibc by hand.</source>
      <translation>Installieren Sie die Pakete für diese Version, bauen Sie aus dem Quellcode, oder aktualisieren Sie die Distribution. Ersetzen Sie glibc niemals von Hand.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The software needs glibc {version}, so it was built for a newer distribution than this one.</source>
      <translation>Die Software benötigt glibc {version}, wurde also für eine neuere Distribution als diese gebaut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The C++ library that gets loaded is older than the software needs.</source>
      <translation>Die geladene C++-Bibliothek ist zu alt für die Software.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>If the path in the message is not the system's, take that folder out of LD_LIBRARY_PATH or update its libstdc++. Otherwise install the packages made for this distribution.</source>
      <translation>Ist der Pfad in der Meldung nicht der des Systems, nehmen Sie diesen Ordner aus LD_LIBRARY_PATH oder aktualisieren Sie seine libstdc++. Installieren Sie andernfalls die Pakete für diese Distribution.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Conda's older C++ library hides the system's.</source>
      <translation>Die ältere C++-Bibliothek von Conda verdeckt die des Systems.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Leave the conda environment, or update its library.</source>
      <translation>Verlassen Sie die conda-Umgebung, oder aktualisieren Sie deren Bibliothek.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>A library asks for an executable stack, which glibc 2.41 and later, or SELinux, refuse.</source>
      <translation>Eine Bibliothek verlangt einen ausführbaren Stack, was glibc ab 2.41 oder SELinux ablehnt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install a newer build, or clear the mark on the library that the message names, with “patchelf --clear-execstack FILE” or “execstack -c FILE”. In PyTorch, libamdhip64.so and libhiprtc.so both have it.</source>
      <translation>Installieren Sie einen neueren Build, oder entfernen Sie mit „patchelf --clear-execstack FILE“ oder „execstack -c FILE“ die Markierung der Bibliothek, die die Meldung nennt. In PyTorch tragen sie sowohl libamdhip64.so als auch libhiprtc.so.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The OpenCL loader or its headers were not found.</source>
      <translation>Der OpenCL-Loader oder seine Header wurden nicht gefunden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install your distribution's OpenCL development package (ocl-icd-opencl-dev on Debian and Ubuntu), or pass ROCm's folders with -I and -L.</source>
      <translation>Installieren Sie das OpenCL-Entwicklungspaket Ihrer Distribution (unter Debian und Ubuntu ocl-icd-opencl-dev), oder übergeben Sie die Ordner von ROCm mit -I und -L.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>OpenCL finds no AMD platform or device.</source>
      <translation>OpenCL findet keine AMD-Plattform oder kein AMD-Gerät.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install ROCm's OpenCL runtime, and see that a file in /etc/OpenCL/vendors names its libamdocl64.so. If the platform is there but has no device, check the driver and your access with the command below.</source>
      <translation>Installieren Sie die OpenCL-Laufzeitumgebung von ROCm und stellen Sie sicher, dass eine Datei in /etc/OpenCL/vendors deren libamdocl64.so nennt. Ist die Plattform da, hat aber kein Gerät, prüfen Sie Treiber und Zugriff mit dem Befehl unten.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>A shared library cannot be found.</source>
      <translation>Eine dynamische Bibliothek wird nicht gefunden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install the package that holds it, or add its folder to LD_LIBRARY_PATH.</source>
      <translation>Installieren Sie das Paket, das sie enthält, oder fügen Sie ihren Ordner zu LD_LIBRARY_PATH hinzu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The ROCm runtime for WSL is installed, and cannot find Windows' library.</source>
      <translation>Die ROCm-Laufzeitumgebung für WSL ist installiert und findet die Bibliothek von Windows nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Outside WSL, replace hsa-runtime-rocr4wsl-amdgpu with hsa-rocr. In a container under WSL, mount /usr/lib/wsl/lib/libdxcore.so into /usr/lib.</source>
      <translation>Ersetzen Sie außerhalb von WSL hsa-runtime-rocr4wsl-amdgpu durch hsa-rocr. Binden Sie in einem Container unter WSL /usr/lib/wsl/lib/libdxcore.so in /usr/lib ein.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>ROCm needs libxml2.so.2, which this distribution has replaced with a newer one.</source>
      <translation>ROCm benötigt libxml2.so.2, die diese Distribution durch eine neuere Bibliothek ersetzt hat.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use a ROCm built for this release of the distribution, or supply the older library (libxml2-legacy on Arch).</source>
      <translation>Verwenden Sie ein ROCm, das für diese Version der Distribution gebaut wurde, oder stellen Sie die ältere Bibliothek bereit (unter Arch libxml2-legacy).</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The program was built for NVIDIA, and needs {library}.</source>
      <translation>Das Programm wurde für NVIDIA gebaut und benötigt {library}.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install its ROCm build in place of this one.</source>
      <translation>Installieren Sie stattdessen seinen ROCm-Build.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The library {library} cannot be found.</source>
      <translation>Die Bibliothek {library} wird nicht gefunden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install Open MPI (libopenmpi-dev on Debian and Ubuntu). On Fedora and RHEL, add /usr/lib64/openmpi/lib to LD_LIBRARY_PATH. Open MPI 5, as in Ubuntu 26.04, has no libmpi_cxx: install Open MPI 4 beside it, or use a build or container made for this distribution.</source>
      <translation>Installieren Sie Open MPI (unter Debian und Ubuntu libopenmpi-dev). Fügen Sie unter Fedora und RHEL /usr/lib64/openmpi/lib zu LD_LIBRARY_PATH hinzu. Open MPI 5, etwa in Ubuntu 26.04, hat kein libmpi_cxx: Installieren Sie zusätzlich Open MPI 4, oder verwenden Sie einen Build oder Container für diese Distribution.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>It comes from the system. Install {packages}.</source>
      <translation>Sie kommt vom System. Installieren Sie {packages}.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>It comes from the system. On Debian and Ubuntu the package is {debian_packages}.</source>
      <translation>Sie kommt vom System. Unter Debian und Ubuntu heißt das Paket {debian_packages}.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>ROCm's library {library} cannot be found.</source>
      <translation>Die ROCm-Bibliothek {library} wurde nicht gefunden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>AMD's packages for Python keep it in site-packages: add the lib folders of _rocm_sdk_core and _rocm_sdk_libraries to LD_LIBRARY_PATH. A name without a version also needs “rocm[devel]” and “rocm-sdk init”. If only another version is there, the program was built for another release.</source>
      <translation>Bei AMDs Paketen für Python liegt sie in site-packages: Fügen Sie die lib-Ordner von _rocm_sdk_core und _rocm_sdk_libraries zu LD_LIBRARY_PATH hinzu. Ein Name ohne Version erfordert außerdem „rocm[devel]“ und „rocm-sdk init“. Ist nur eine andere Version vorhanden, wurde das Programm für eine andere ROCm-Version gebaut.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install the ROCm package that holds it, and add its folder, such as /opt/rocm/lib or /opt/rocm/core-VERSION/lib, to LD_LIBRARY_PATH. If only another version is there, use a build for your release of ROCm. If a new PyTorch or image lacks one of its own libraries, take a later one, or go back.</source>
      <translation>Installieren Sie das ROCm-Paket, das sie enthält, und nehmen Sie ihren Ordner, etwa /opt/rocm/lib oder /opt/rocm/core-VERSION/lib, in LD_LIBRARY_PATH auf. Ist nur eine andere Version vorhanden, verwenden Sie einen Build für Ihre ROCm-Version. Fehlt einem neuen PyTorch oder Image eine seiner eigenen Bibliotheken, nehmen Sie ein neueres, oder kehren Sie zum vorigen zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>If it is installed, add its folder to LD_LIBRARY_PATH; wheels keep theirs inside site-packages. If only another version of it is, the program was built for another release of ROCm or of the distribution. If a prebuilt program lacks one of its own libraries, take a later one, or go back.</source>
      <translation>Ist sie installiert, fügen Sie ihren Ordner zu LD_LIBRARY_PATH hinzu; Wheels legen ihre Bibliotheken in site-packages ab. Ist nur eine andere Version installiert, wurde das Programm für eine andere Version von ROCm oder der Distribution gebaut. Fehlt einem fertigen Programm eine seiner eigenen Bibliotheken, nehmen Sie eine neuere oder die vorige Version.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>ROCm sees no GPU.</source>
      <translation>ROCm erkennt keine GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Join the groups render and video, and unset any …_VISIBLE_DEVICES variable. A container needs /dev/kfd, /dev/dri and the host's groups: give --group-add their numbers, or “keep-groups” under rootless Podman, or run it as root. Under WSL, install librocdxg, and delete PyTorch's own libhsa-runtime64.so. Otherwise update ROCm and the kernel, which may be older than the GPU. The command below checks all this.</source>
      <translation>Treten Sie den Gruppen render und video bei, und entfernen Sie jede Variable …_VISIBLE_DEVICES. Ein Container benötigt /dev/kfd, /dev/dri und die Gruppen des Hosts: Geben Sie bei --group-add deren Nummern an (bei Podman ohne Root-Rechte „keep-groups“), oder führen Sie ihn als root aus. Installieren Sie unter WSL librocdxg, und löschen Sie PyTorchs eigene libhsa-runtime64.so. Aktualisieren Sie andernfalls ROCm und den Kernel, die älter als die GPU sein könnten. Der Befehl unten prüft all das.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>ROCm sees no GPU, probably because {hiding} hides it.</source>
      <translation>ROCm erkennt keine GPU, wahrscheinlich weil {hiding} sie verbirgt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>GPUs count from 0, and HIP_VISIBLE_DEVICES counts within ROCR_VISIBLE_DEVICES. Set one of them at most.</source>
      <translation>GPUs werden ab 0 gezählt, und HIP_VISIBLE_DEVICES zählt innerhalb von ROCR_VISIBLE_DEVICES. Setzen Sie höchstens eine der beiden Variablen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>ROCm sees no GPU in the container.</source>
      <translation>ROCm erkennt im Container keine GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Start it with “--device /dev/kfd --device /dev/dri” and the number of the host's render group. Rootless Podman and toolboxes need “--group-add keep-groups” with crun, and your user in that group; or run the container as root. Under SELinux, set the boolean container_use_devices. The image's ROCm must know this GPU.</source>
      <translation>Starten Sie ihn mit „--device /dev/kfd --device /dev/dri“ und der Nummer der Gruppe render des Hosts. Podman ohne Root-Rechte und Toolboxen benötigen „--group-add keep-groups“ mit crun, und Ihr Benutzer muss in dieser Gruppe sein; oder führen Sie den Container als root aus. Setzen Sie unter SELinux den Schalter container_use_devices. Das ROCm des Images muss diese GPU kennen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Add the user ollama to the groups render and video, take any …_VISIBLE_DEVICES out of its service, and restart it. Update Ollama if the GPU is newer than it.</source>
      <translation>Nehmen Sie den Benutzer ollama in die Gruppen render und video auf, entfernen Sie jedes …_VISIBLE_DEVICES aus dem Dienst, und starten Sie ihn neu. Aktualisieren Sie Ollama, wenn die GPU neuer ist als Ihre Version.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Add the user that runs llama.cpp, or its service, to the groups render and video, and unset any …_VISIBLE_DEVICES variable. A container needs /dev/kfd, /dev/dri and the host's number of the render group; under rootless Podman, “--group-add keep-groups”. Otherwise update the build, ROCm and the kernel, which may be older than the GPU, or use the Vulkan build. The command below checks the driver and your access.</source>
      <translation>Nehmen Sie den Benutzer, unter dem llama.cpp oder sein Dienst läuft, in die Gruppen render und video auf, und entfernen Sie jede Variable …_VISIBLE_DEVICES. Ein Container benötigt /dev/kfd, /dev/dri und die Nummer der Gruppe render auf dem Host (bei Podman ohne Root-Rechte „--group-add keep-groups“). Aktualisieren Sie andernfalls den Build, ROCm und den Kernel, die älter als die GPU sein könnten, oder verwenden Sie den Vulkan-Build. Der Befehl unten prüft den Treiber und Ihren Zugriff.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>ROCm 6.4.3 and later are known to crash this GPU under the override.</source>
      <translation>ROCm 6.4.3 und neuer bringen diese GPU mit dem Override bekanntermaßen zum Absturz.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Go back to ROCm 6.4.1, or use a build made for {target}, without the override. Ollama and llama.cpp also run on Vulkan.</source>
      <translation>Kehren Sie zu ROCm 6.4.1 zurück, oder verwenden Sie einen Build für {target} ohne den Override. Ollama und llama.cpp laufen auch mit Vulkan.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The nightly build of {nightly} crashes; nightlies sometimes do.</source>
      <translation>Der Nightly-Build vom {nightly} stürzt ab; bei Nightlies kommt das vor.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install another nightly or a release, or go back to the one that worked. Take torch, torchvision and torchaudio of the same date.</source>
      <translation>Installieren Sie ein anderes Nightly oder eine reguläre Version, oder kehren Sie zu der Version zurück, die funktioniert hat. Nehmen Sie torch, torchvision und torchaudio vom selben Datum.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>This ROCm probably does not fit the GPU or the kernel.</source>
      <translation>Dieses ROCm passt wahrscheinlich nicht zur GPU oder zum Kernel.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use a current build made for {target} on ROCm 7.2 or later, such as AMD's own packages of PyTorch, with Linux 6.18.4 or later or Ubuntu's OEM kernel. Builds for earlier ROCm crash on those kernels. Remove amdgpu-dkms and HSA_OVERRIDE_GFX_VERSION. If it began with an update, go back to the version before.</source>
      <translation>Verwenden Sie einen aktuellen Build für {target} auf ROCm 7.2 oder neuer, etwa AMDs eigene PyTorch-Pakete, mit Linux 6.18.4 oder neuer oder Ubuntus OEM-Kernel. Builds für ein älteres ROCm stürzen mit diesen Kerneln ab. Entfernen Sie amdgpu-dkms und HSA_OVERRIDE_GFX_VERSION. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The program crashed, probably because it holds no code for {target}.</source>
      <translation>Das Programm ist abgestürzt, wahrscheinlich weil es keinen Code für {target} enthält.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>rocBLAS has no working kernel for this GPU and operation.</source>
      <translation>rocBLAS hat keinen funktionierenden Kernel für diese GPU und Operation.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Update ROCm and the program, in a build made for this GPU, and keep any other ROCm out of LD_LIBRARY_PATH. Show the program only one kind of GPU with HIP_VISIBLE_DEVICES. Turn hipBLASLt off with ROCBLAS_USE_HIPBLASLT=0 and, for PyTorch, TORCH_BLAS_PREFER_HIPBLASLT=0. llama.cpp also runs on Vulkan. If it began with an update, go back to the version before.</source>
      <translation>Aktualisieren Sie ROCm und das Programm auf einen Build für diese GPU, und entfernen Sie jedes andere ROCm aus LD_LIBRARY_PATH. Machen Sie mit HIP_VISIBLE_DEVICES nur gleichartige GPUs sichtbar. Schalten Sie hipBLASLt mit ROCBLAS_USE_HIPBLASLT=0 aus, bei PyTorch zusätzlich mit TORCH_BLAS_PREFER_HIPBLASLT=0. llama.cpp läuft auch mit Vulkan. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>A GPU program was stopped, most often by a hang or a fault.</source>
      <translation>Ein GPU-Programm wurde abgebrochen, meist wegen eines Hängers oder eines Fehlers.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Restart with the kernel parameter amdgpu.cwsr_enable=0. Update the kernel, linux-firmware and ROCm together, or go back if it began with an update. Remove amdgpu-dkms, any overclocking and HSA_OVERRIDE_GFX_VERSION. The kernel log (sudo dmesg) shows which it was.</source>
      <translation>Starten Sie den Rechner mit dem Kernelparameter amdgpu.cwsr_enable=0 neu. Aktualisieren Sie Kernel, linux-firmware und ROCm gemeinsam. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Entfernen Sie amdgpu-dkms, jede Übertaktung und HSA_OVERRIDE_GFX_VERSION. Das Kernelprotokoll (sudo dmesg) zeigt, ob es ein Hänger oder ein Fehler war.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. If the kernel log shows a hang, add the kernel parameter amdgpu.cwsr_enable=0, and update the kernel, linux-firmware and ROCm. The Vulkan back end needs no ROCm.</source>
      <translation>Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Zeigt das Kernelprotokoll einen Hänger, fügen Sie den Kernelparameter amdgpu.cwsr_enable=0 hinzu, und aktualisieren Sie Kernel, linux-firmware und ROCm. Das Vulkan-Backend benötigt kein ROCm.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Start ComfyUI with --disable-pinned-memory, --disable-dynamic-vram and --disable-triton-backend. If the kernel log shows a hang, add the kernel parameter amdgpu.cwsr_enable=0, and update the kernel and ROCm. If it began with an update, go back to the version or image before.</source>
      <translation>Starten Sie ComfyUI mit --disable-pinned-memory, --disable-dynamic-vram und --disable-triton-backend. Zeigt das Kernelprotokoll einen Hänger, fügen Sie den Kernelparameter amdgpu.cwsr_enable=0 hinzu, und aktualisieren Sie den Kernel und ROCm. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version oder zum vorigen Image zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>PyTorch's fused attention failed to start, most often because its kernels for this GPU are not installed.</source>
      <translation>PyTorchs fusionierte Attention konnte nicht starten, meist weil ihre Kernel für diese GPU nicht installiert sind.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Install torch with its [device-gfx…] extra, which also brings the family's package, such as amd-torch-device-gfx11; or take a later or an earlier release. Meanwhile unset TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL, or use the plain kernel (SDPBackend.MATH) or flash-attn's Triton back end.</source>
      <translation>Installieren Sie torch mit seinem Extra [device-gfx…], das auch das Paket der Familie mitbringt, etwa amd-torch-device-gfx11; oder nehmen Sie eine neuere oder ältere Version. Entfernen Sie bis dahin TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL, oder verwenden Sie den einfachen Kernel (SDPBackend.MATH) oder das Triton-Backend von flash-attn.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The GPU refused a request, probably of PyTorch's expandable segments.</source>
      <translation>Die GPU hat eine Anforderung abgelehnt, wahrscheinlich von PyTorchs erweiterbaren Segmenten.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Take expandable_segments out of PYTORCH_ALLOC_CONF and its older names.</source>
      <translation>Entfernen Sie expandable_segments aus PYTORCH_ALLOC_CONF und den älteren Namen dieser Variablen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>The GPU refused one of ComfyUI's requests.</source>
      <translation>Die GPU hat eine Anforderung von ComfyUI abgelehnt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Start it with --disable-pinned-memory, --disable-dynamic-vram or --disable-async-offload. Update PyTorch, with the device packages for this GPU.</source>
      <translation>Starten Sie es mit --disable-pinned-memory, --disable-dynamic-vram oder --disable-async-offload. Aktualisieren Sie PyTorch samt den Gerätepaketen für diese GPU.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>HIP could not ask the GPU how much memory is free.</source>
      <translation>HIP konnte bei der GPU nicht abfragen, wie viel Speicher frei ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>On Vega, turn the copy engines off with the variable below. Otherwise show the program only one GPU with ROCR_VISIBLE_DEVICES, and use a ROCm and a kernel that know it.</source>
      <translation>Schalten Sie auf Vega die Kopiereinheiten mit der Variablen unten aus. Machen Sie andernfalls mit ROCR_VISIBLE_DEVICES nur eine GPU sichtbar, und verwenden Sie ein ROCm und einen Kernel, die sie kennen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>MIOpen has no kernel for this convolution.</source>
      <translation>MIOpen hat keinen Kernel für diese Faltung.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Unset any MIOPEN_DEBUG_… variable that turns kernels off, and use a later ROCm. Or do without MIOpen: torch.backends.cudnn.enabled = False.</source>
      <translation>Entfernen Sie jede Variable MIOPEN_DEBUG_…, die Kernel ausschaltet, und verwenden Sie ein neueres ROCm. Oder verzichten Sie auf MIOpen: torch.backends.cudnn.enabled = False.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>A recorded GPU graph probably failed when it was run.</source>
      <translation>Wahrscheinlich ist ein aufgezeichneter GPU-Graph bei der Ausführung fehlgeschlagen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Two copies of ROCm's profiler meet in one program.</source>
      <translation>Zwei Kopien des Profilers von ROCm treffen in einem Programm aufeinander.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/runtime.toml" />
      <source>Use the profiler of the ROCm that PyTorch was built with, and take any other ROCm out of PATH, LD_LIBRARY_PATH and LD_PRELOAD. Or install a later PyTorch.</source>
      <translation>Verwenden Sie den Profiler des ROCm, mit dem PyTorch gebaut wurde, und entfernen Sie jedes andere ROCm aus PATH, LD_LIBRARY_PATH und LD_PRELOAD. Oder installieren Sie ein neueres PyTorch.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The GPU's driver reported a failure.</source>
      <translation>Der Treiber der GPU hat einen Fehler gemeldet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Restart the machine, and update the kernel and linux-firmware, or go back if it began with an update of either. Remove amdgpu-dkms if it is installed. If it comes when the GPU is idle or after sleep, add the kernel parameter amdgpu.runpm=0; if under load, amdgpu.cwsr_enable=0.</source>
      <translation>Starten Sie den Rechner neu, und aktualisieren Sie Kernel und linux-firmware. Tritt der Fehler seit einem Update eines der beiden auf, machen Sie es stattdessen rückgängig. Entfernen Sie amdgpu-dkms, falls installiert. Tritt der Fehler im Leerlauf oder nach dem Standby auf, fügen Sie den Kernelparameter amdgpu.runpm=0 hinzu, bei Fehlern unter Last amdgpu.cwsr_enable=0.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The build failed with the HIP headers in /usr/include, which may be of another ROCm than the compiler.</source>
      <translation>Der Build ist mit den HIP-Headern in /usr/include fehlgeschlagen, die vielleicht zu einem anderen ROCm gehören als der Compiler.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>If you use AMD's ROCm, remove the distribution's older HIP (libamdhip64-dev and hipcc), and configure in a clean folder. Otherwise update the sources, or use the ROCm release that they name.</source>
      <translation>Wenn Sie AMDs ROCm verwenden, entfernen Sie das ältere HIP der Distribution (libamdhip64-dev und hipcc), und konfigurieren Sie in einem leeren Ordner. Aktualisieren Sie andernfalls die Quellen, oder verwenden Sie die dort genannte ROCm-Version.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The GPU could not be passed to the virtual machine.</source>
      <translation>Die GPU konnte nicht an die virtuelle Maschine durchgereicht werden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Restart the host. Bind the GPU and its audio function to vfio-pci from boot, and let the host use another GPU. Try with Resizable BAR off, and give the guest the video BIOS as a romfile. Update the host's kernel, or go back if it began with an update.</source>
      <translation>Starten Sie den Host neu. Binden Sie die GPU und ihre Audiofunktion ab dem Systemstart an vfio-pci, und lassen Sie den Host eine andere GPU nutzen. Versuchen Sie es ohne Resizable BAR, und geben Sie dem Gast das Video-BIOS als romfile. Aktualisieren Sie den Kernel des Hosts. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>llama.cpp did not build.</source>
      <translation>llama.cpp ließ sich nicht bauen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update the sources, and configure in a clean folder against one ROCm, for your own GPU's target only. Remove the distribution's older HIP (hipcc and libamdhip64-dev), and turn GGML_HIP_ROCWMMA_FATTN off. If it began with an update, go back to the version before.</source>
      <translation>Aktualisieren Sie die Quellen, und konfigurieren Sie in einem leeren Ordner gegen ein einziges ROCm, nur für das Ziel Ihrer eigenen GPU. Entfernen Sie das ältere HIP der Distribution (hipcc und libamdhip64-dev), und schalten Sie GGML_HIP_ROCWMMA_FATTN aus. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Ollama failed, and the log does not show a known cause.</source>
      <translation>Ollama ist fehlgeschlagen, und das Protokoll zeigt keine bekannte Ursache.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update Ollama, or use its Vulkan back end (OLLAMA_VULKAN=1 in its service). If it began with an update of Ollama, ROCm or the driver, go back. If there is also an integrated GPU, hide it with ROCR_VISIBLE_DEVICES. Remove HSA_OVERRIDE_GFX_VERSION unless the GPU needs it, and try OLLAMA_FLASH_ATTENTION=0 or a shorter context. The command below shows the reason in its own log.</source>
      <translation>Aktualisieren Sie Ollama, oder verwenden Sie sein Vulkan-Backend (OLLAMA_VULKAN=1 im Dienst). Tritt der Fehler seit einem Update von Ollama, ROCm oder dem Treiber auf, machen Sie es rückgängig. Gibt es auch eine integrierte GPU, verbergen Sie sie mit ROCR_VISIBLE_DEVICES. Entfernen Sie HSA_OVERRIDE_GFX_VERSION, sofern die GPU es nicht benötigt, und versuchen Sie OLLAMA_FLASH_ATTENTION=0 oder einen kürzeren Kontext. Der Befehl unten zeigt den Grund in Ollamas eigenem Protokoll.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>llama.cpp failed on several GPUs.</source>
      <translation>llama.cpp ist auf mehreren GPUs fehlgeschlagen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Use “--split-mode layer”, and add the kernel parameter iommu=pt. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Build a current llama.cpp with -DGGML_CUDA_NO_PEER_COPY=ON, or go back if it began with an update. Or use its Vulkan build, which needs no ROCm.</source>
      <translation>Verwenden Sie „--split-mode layer“, und fügen Sie den Kernelparameter iommu=pt hinzu. Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Bauen Sie ein aktuelles llama.cpp mit -DGGML_CUDA_NO_PEER_COPY=ON. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Oder verwenden Sie den Vulkan-Build, der kein ROCm benötigt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>llama.cpp failed on Vulkan, and the log does not show a known cause.</source>
      <translation>llama.cpp ist mit Vulkan fehlgeschlagen, und das Protokoll zeigt keine bekannte Ursache.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update llama.cpp and Mesa, or go back if it began with an update. Use Mesa's driver RADV in place of AMDVLK (AMD_VULKAN_ICD=RADV). Otherwise try “--flash-attn off”, a smaller batch (-ub 128) or --no-direct-io, or use the ROCm build.</source>
      <translation>Aktualisieren Sie llama.cpp und Mesa. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Verwenden Sie Mesas Treiber RADV statt AMDVLK (AMD_VULKAN_ICD=RADV). Versuchen Sie andernfalls „--flash-attn off“, einen kleineren Batch (-ub 128) oder --no-direct-io, oder verwenden Sie den ROCm-Build.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>llama.cpp failed on the integrated GPU, and the log does not show a known cause.</source>
      <translation>llama.cpp ist auf der integrierten GPU fehlgeschlagen, und das Protokoll zeigt keine bekannte Ursache.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update llama.cpp, in a build for this GPU on a current ROCm, or go back if it began with an update. Or use its Vulkan back end, which needs no ROCm. Use a current kernel and linux-firmware (not 20251125), without amdgpu-dkms. For a large model, load with --no-mmap, unset GGML_CUDA_ENABLE_UNIFIED_MEMORY, and raise the kernel parameter ttm.pages_limit.</source>
      <translation>Aktualisieren Sie llama.cpp auf einen Build für diese GPU mit aktuellem ROCm. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Oder verwenden Sie das Vulkan-Backend, das kein ROCm benötigt. Nutzen Sie aktuelle Versionen von Kernel und linux-firmware (nicht 20251125), ohne amdgpu-dkms. Bei einem großen Modell: Laden Sie es mit --no-mmap, entfernen Sie GGML_CUDA_ENABLE_UNIFIED_MEMORY, und erhöhen Sie den Kernelparameter ttm.pages_limit.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>llama.cpp failed, and the log does not show a known cause.</source>
      <translation>llama.cpp ist fehlgeschlagen, und das Protokoll zeigt keine bekannte Ursache.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>SGLang failed, and the log does not show a known cause.</source>
      <translation>SGLang ist fehlgeschlagen, und das Protokoll zeigt keine bekannte Ursache.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>vLLM failed in AITER, and the log does not show why.</source>
      <translation>vLLM ist in AITER fehlgeschlagen, und das Protokoll zeigt nicht, warum.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed in AITER.</source>
      <translation>Das Programm ist in AITER fehlgeschlagen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed in xformers, which seldom works on a Radeon.</source>
      <translation>Das Programm ist in xformers fehlgeschlagen, das auf einer Radeon selten funktioniert.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Uninstall it, and use PyTorch's own attention.</source>
      <translation>Deinstallieren Sie es, und verwenden Sie PyTorchs eigene Attention.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed in bitsandbytes.</source>
      <translation>Das Programm ist in bitsandbytes fehlgeschlagen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed in flash-attention.</source>
      <translation>Das Programm ist in flash-attention fehlgeschlagen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The Python that ran has no module {missing_module}.</source>
      <translation>Das ausgeführte Python hat kein Modul {missing_module}.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Install the package that holds it, or the program's requirements, in the environment that runs the program. If the package is there, its version does not fit the one that imports it: update both, or go back if it began with an update. See that torch's version still ends in +rocm afterwards.</source>
      <translation>Installieren Sie das Paket, das es enthält, oder die Abhängigkeiten des Programms in der Umgebung, in der das Programm läuft. Ist das Paket vorhanden, passt seine Version nicht zu dem Paket, das es importiert: Aktualisieren Sie beide. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Prüfen Sie danach, ob die Version von torch noch auf +rocm endet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed in Triton or torch.compile.</source>
      <translation>Das Programm ist in Triton oder torch.compile fehlgeschlagen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update PyTorch and the package that the kernel is from, or go back if it began with an update. Install again the Triton that belongs to this PyTorch, not PyPI's, and delete ~/.triton/cache. To run without compiling, set TORCHDYNAMO_DISABLE=1, or give vLLM --enforce-eager.</source>
      <translation>Aktualisieren Sie PyTorch und das Paket, aus dem der Kernel stammt. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Installieren Sie das zu diesem PyTorch gehörende Triton neu (nicht das von PyPI), und löschen Sie ~/.triton/cache. Um ohne Kompilieren auszukommen, setzen Sie TORCHDYNAMO_DISABLE=1, oder starten Sie vLLM mit --enforce-eager.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>vLLM failed, and the log does not show a known cause.</source>
      <translation>vLLM ist fehlgeschlagen, und das Protokoll zeigt keine bekannte Ursache.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update vLLM, such as to the current image vllm/vllm-openai-rocm: most such faults are fixed in a later version. If it began with an update, go back. Otherwise try --enforce-eager, VLLM_ROCM_USE_AITER=0 and “--attention-backend TRITON_ATTN”; with several GPUs, NCCL_P2P_DISABLE=1.</source>
      <translation>Aktualisieren Sie vLLM, etwa auf das aktuelle Image vllm/vllm-openai-rocm: Die meisten solchen Fehler sind in einer neueren Version behoben. Tritt der Fehler seit einem Update auf, machen Sie es rückgängig. Versuchen Sie andernfalls --enforce-eager, VLLM_ROCM_USE_AITER=0 und „--attention-backend TRITON_ATTN“; bei mehreren GPUs NCCL_P2P_DISABLE=1.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed in PyTorch's attention.</source>
      <translation>Das Programm ist in der Attention von PyTorch fehlgeschlagen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Install a later PyTorch made for this GPU, or go back if it began with an update. Meanwhile unset TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL, use the plain kernel (SDPBackend.MATH), or start ComfyUI with --use-split-cross-attention.</source>
      <translation>Installieren Sie ein neueres PyTorch für diese GPU, oder machen Sie gegebenenfalls das Update rückgängig, seit dem der Fehler auftritt. Entfernen Sie bis dahin TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL, verwenden Sie den einfachen Kernel (SDPBackend.MATH), oder starten Sie ComfyUI mit --use-split-cross-attention.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program crashed under WSL, and the log does not show why.</source>
      <translation>Das Programm ist unter WSL abgestürzt, und das Protokoll zeigt nicht, warum.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update AMD's Windows driver, librocdxg and ROCm together, and the program too, or go back if it began with an update. Before ROCm 7.13, set HSA_ENABLE_DXG_DETECTION=1. If rocminfo sees the GPU, delete the program's own libhsa-runtime64.so, so that the system's is used. For large models, raise “memory” in .wslconfig.</source>
      <translation>Aktualisieren Sie AMDs Windows-Treiber, librocdxg und ROCm gemeinsam, ebenso das Programm. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Setzen Sie bei ROCm-Versionen vor 7.13 HSA_ENABLE_DXG_DETECTION=1. Erkennt rocminfo die GPU, löschen Sie die programmeigene libhsa-runtime64.so, damit die des Systems verwendet wird. Erhöhen Sie für große Modelle „memory“ in .wslconfig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program crashed, and the log does not show why.</source>
      <translation>Das Programm ist abgestürzt, und das Protokoll zeigt nicht, warum.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Start ComfyUI with --disable-pinned-memory and --disable-dynamic-vram. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Install torch, torchvision and torchaudio of one release, made for this GPU; an RX 6600 or 6700 may need HSA_OVERRIDE_GFX_VERSION=10.3.0. If it began with an update of PyTorch or the kernel, go back.</source>
      <translation>Starten Sie ComfyUI mit --disable-pinned-memory und --disable-dynamic-vram. Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Installieren Sie zusammengehörige Versionen von torch, torchvision und torchaudio für diese GPU; eine RX 6600 oder 6700 benötigt eventuell HSA_OVERRIDE_GFX_VERSION=10.3.0. Tritt der Fehler seit einem Update von PyTorch oder des Kernels auf, machen Sie es rückgängig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Install torch, torchvision and torchaudio of one current release, made for this GPU, without HSA_OVERRIDE_GFX_VERSION or another ROCm on LD_LIBRARY_PATH. If it began with an update of PyTorch or the kernel, go back.</source>
      <translation>Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Installieren Sie aktuelle, zusammengehörige Versionen von torch, torchvision und torchaudio für diese GPU, ohne HSA_OVERRIDE_GFX_VERSION und ohne ein weiteres ROCm in LD_LIBRARY_PATH. Tritt der Fehler seit einem Update von PyTorch oder des Kernels auf, machen Sie es rückgängig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>If it uses the GPU, take or compile a build for this GPU and the ROCm that it runs with, without HSA_OVERRIDE_GFX_VERSION or a second ROCm. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. If it began with an update, go back to the version or image before. A backtrace from gdb says more.</source>
      <translation>Nutzt es die GPU, nehmen oder kompilieren Sie einen Build für diese GPU und das verwendete ROCm, ohne HSA_OVERRIDE_GFX_VERSION und ohne ein zweites ROCm. Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version oder zum vorigen Image zurück. Ein Backtrace von gdb verrät mehr.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The container may not use one of its files or devices.</source>
      <translation>Der Container darf auf eine seiner Dateien oder eines seiner Geräte nicht zugreifen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>For a mounted folder, add “:z” to its --volume option under SELinux, and use “--userns keep-id” under rootless Podman. For the GPU, add the host's render group (“--group-add keep-groups” under rootless Podman), and set SELinux's boolean container_use_devices.</source>
      <translation>Für einen eingebundenen Ordner: Hängen Sie unter SELinux „:z“ an dessen Option --volume an, und verwenden Sie bei Podman ohne Root-Rechte „--userns keep-id“. Für die GPU: Fügen Sie die Gruppe render des Hosts hinzu (bei Podman ohne Root-Rechte „--group-add keep-groups“), und setzen Sie den SELinux-Schalter container_use_devices.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>ComfyUI failed, and the log does not show a known cause.</source>
      <translation>ComfyUI ist fehlgeschlagen, und das Protokoll zeigt keine bekannte Ursache.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update ComfyUI with its requirements, and the node that failed; --disable-all-custom-nodes shows whether a node is at fault. For errors on the GPU, update PyTorch, and try --disable-pinned-memory, --disable-dynamic-vram and --use-split-cross-attention, or a model in fp16. If it began with an update, go back to the version or image before.</source>
      <translation>Aktualisieren Sie ComfyUI samt seinen Abhängigkeiten und den fehlgeschlagenen Knoten; --disable-all-custom-nodes zeigt, ob es an einem Knoten liegt. Aktualisieren Sie bei Fehlern auf der GPU PyTorch, und versuchen Sie --disable-pinned-memory, --disable-dynamic-vram und --use-split-cross-attention oder ein Modell in fp16. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version oder zum vorigen Image zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed under WSL, and the log does not show a known cause.</source>
      <translation>Das Programm ist unter WSL fehlgeschlagen, und das Protokoll zeigt keine bekannte Ursache.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed on several GPUs, and the log does not show a known cause.</source>
      <translation>Das Programm ist auf mehreren GPUs fehlgeschlagen, und das Protokoll zeigt keine bekannte Ursache.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>See whether it runs on one GPU. If it does, set NCCL_P2P_DISABLE=1, add the kernel parameter iommu=pt, and give a container --ipc=host. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Otherwise update the program and ROCm, or go back if it began with an update.</source>
      <translation>Prüfen Sie, ob es auf einer einzelnen GPU läuft. Wenn ja, setzen Sie NCCL_P2P_DISABLE=1, fügen Sie den Kernelparameter iommu=pt hinzu, und starten Sie einen Container mit --ipc=host. Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Aktualisieren Sie andernfalls das Programm und ROCm. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>An operation failed on the GPU, and the log does not show why.</source>
      <translation>Eine Operation ist auf der GPU fehlgeschlagen, und das Protokoll zeigt nicht, warum.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update the program and ROCm, in a build made for this GPU, or go back if it began with an update. If there is also an integrated GPU, hide it with HIP_VISIBLE_DEVICES. Remove HSA_OVERRIDE_GFX_VERSION, and try a smaller batch. For PyTorch, also do without expandable_segments and fused attention (TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL), and set TORCH_BLAS_PREFER_HIPBLASLT=0.</source>
      <translation>Aktualisieren Sie das Programm und ROCm auf einen Build für diese GPU. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig. Gibt es auch eine integrierte GPU, verbergen Sie sie mit HIP_VISIBLE_DEVICES. Entfernen Sie HSA_OVERRIDE_GFX_VERSION, und versuchen Sie einen kleineren Batch. Verzichten Sie bei PyTorch auch auf expandable_segments und die fusionierte Attention (TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL), und setzen Sie TORCH_BLAS_PREFER_HIPBLASLT=0.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The Python packages could not be installed.</source>
      <translation>Die Python-Pakete konnten nicht installiert werden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Upgrade pip or uv and setuptools, and install into a new environment from the current index for this GPU, without the cache (--no-cache-dir). If uv fails, try pip. If one version or nightly fails, name another.</source>
      <translation>Aktualisieren Sie pip oder uv sowie setuptools, und installieren Sie ohne Cache (--no-cache-dir) aus dem aktuellen Index für diese GPU in eine neue Umgebung. Scheitert uv, versuchen Sie pip. Scheitert eine Version oder ein Nightly, geben Sie eine andere Version an.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed with AMD's packages for Python.</source>
      <translation>Das Programm ist mit AMDs Paketen für Python fehlgeschlagen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Install a later matching set of torch and the rocm packages, in one command from AMD's current index, into a new environment. Take any other ROCm out of LD_LIBRARY_PATH. If it began with an update, go back to the version or image before.</source>
      <translation>Installieren Sie einen neueren, zusammenpassenden Satz aus torch und den rocm-Paketen mit einem Befehl aus AMDs aktuellem Index in eine neue Umgebung. Entfernen Sie jedes andere ROCm aus LD_LIBRARY_PATH. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version oder zum vorigen Image zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Two Python packages are probably from versions that do not fit together.</source>
      <translation>Die Versionen zweier Python-Pakete passen wahrscheinlich nicht zusammen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update the package that the traceback names last, and the one that calls it, or install the versions that the program's requirements name. If it began with an update, go back to the version or image before.</source>
      <translation>Aktualisieren Sie das Paket, das der Traceback zuletzt nennt, und das aufrufende Paket, oder installieren Sie die Versionen, die in den Abhängigkeiten des Programms stehen. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version oder zum vorigen Image zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The program failed in PyTorch, and the log does not show a known cause.</source>
      <translation>Das Programm ist in PyTorch fehlgeschlagen, und das Protokoll zeigt keine bekannte Ursache.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Update the program, and install torch, torchvision and torchaudio of one current release, made for this GPU. If it began with an update, go back to the version before. The command below tests whether PyTorch itself works.</source>
      <translation>Aktualisieren Sie das Programm, und installieren Sie aktuelle, zusammengehörige Versionen von torch, torchvision und torchaudio für diese GPU. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version zurück. Der Befehl unten prüft, ob PyTorch selbst funktioniert.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>Something failed, and the log does not show why.</source>
      <translation>Etwas ist fehlgeschlagen, und das Protokoll zeigt nicht, warum.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The first error is the best lead; search for it, or include it when you ask for help. Update the program, and ROCm if it uses the GPU. If it began with an update, go back to the version or image before.</source>
      <translation>Die erste Fehlermeldung ist der beste Anhaltspunkt; suchen Sie danach, oder geben Sie sie an, wenn Sie um Hilfe bitten. Aktualisieren Sie das Programm und, falls es die GPU nutzt, auch ROCm. Tritt der Fehler seit einem Update auf, kehren Sie zur vorigen Version oder zum vorigen Image zurück.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The GPU's driver reported a failure, which matters only if the GPU misbehaves.</source>
      <translation>Der Treiber der GPU hat einen Fehler gemeldet, der nur von Belang ist, wenn die GPU nicht richtig arbeitet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>The lines before this one are the best lead; give the whole log when you ask for help. Update the program, or go back if it began with an update.</source>
      <translation>Die Zeilen vor dieser sind der beste Anhaltspunkt; fügen Sie das ganze Protokoll bei, wenn Sie um Hilfe bitten. Aktualisieren Sie das Programm. Tritt der Fehler seit einem Update auf, machen Sie es stattdessen rückgängig.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>A step failed, which matters only if the program misbehaves.</source>
      <translation>Ein Schritt ist fehlgeschlagen. Das ist nur von Bedeutung, wenn das Programm nicht richtig arbeitet.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/unknown.toml" />
      <source>If it does, this line is the best lead; search for it, or include it when you ask for help. Update the program, or go back if it began with an update. The command below tests whether the GPU itself works.</source>
      <translation>In dem Fall ist diese Zeile der beste Anhaltspunkt. Suchen Sie danach oder geben Sie sie an, wenn Sie um Hilfe bitten. Aktualisieren Sie das Programm, oder kehren Sie zur vorigen Version zurück, falls es mit einem Update begann. Der Befehl unten prüft, ob die GPU selbst funktioniert.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>pip cannot put a wheel of over 4 GB into its cache.</source>
      <translation>pip kann ein Wheel von über 4 GB nicht in seinem Cache ablegen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Install with --no-cache-dir, or upgrade pip.</source>
      <translation>Installieren Sie mit --no-cache-dir, oder aktualisieren Sie pip.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>pip ran out of memory on a large wheel.</source>
      <translation>pip ging bei einem großen Wheel der Arbeitsspeicher aus.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Install with --no-cache-dir, and upgrade pip. If /tmp is held in memory, point TMPDIR at a folder on a disk.</source>
      <translation>Installieren Sie mit --no-cache-dir, und aktualisieren Sie pip. Liegt /tmp im Arbeitsspeicher, setzen Sie TMPDIR auf einen Ordner auf einem Datenträger.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>uv cannot unpack this wheel; some of over 4 GB are malformed in a way that pip tolerates.</source>
      <translation>uv kann dieses Wheel nicht entpacken; manche von über 4 GB sind auf eine Weise fehlerhaft, die pip toleriert.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Install it with pip instead, or choose another version of the wheel. Updating uv and clearing its cache may also do.</source>
      <translation>Installieren Sie es stattdessen mit pip, oder wählen Sie eine andere Version des Wheels. Es kann auch genügen, uv zu aktualisieren und seinen Cache zu leeren.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>uv gave up on a large download.</source>
      <translation>uv hat einen großen Download aufgegeben.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Give it more time, and try again. If it keeps failing, download the wheel by itself and install that file, or use pip.</source>
      <translation>Geben Sie ihm mehr Zeit, und versuchen Sie es erneut. Schlägt es weiter fehl, laden Sie das Wheel einzeln herunter und installieren Sie diese Datei, oder verwenden Sie pip.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>PyTorch's Triton for ROCm is not on the index that was asked for it.</source>
      <translation>PyTorchs Triton für ROCm liegt nicht in dem Index, in dem es gesucht wurde.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>It is only on PyTorch's ROCm index: install with that as --index-url. In a uv project, list it (triton-rocm, earlier pytorch-triton-rocm) as a dependency, and give it torch's index in [tool.uv.sources].</source>
      <translation>Es liegt nur in PyTorchs ROCm-Index: Installieren Sie mit diesem als --index-url. Führen Sie es in einem uv-Projekt als Abhängigkeit auf (triton-rocm, früher pytorch-triton-rocm), und weisen Sie ihm in [tool.uv.sources] den Index von torch zu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The index has no {package} of that version.</source>
      <translation>Der Index enthält {package} nicht in dieser Version.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>AMD's packages are only on AMD's own indexes, which have moved several times: give the current one as --index-url, with the right GPU family or [device-gfx…] extra. A nightly needs --pre, and a date that was published. In a uv project, make that index serve every rocm package.</source>
      <translation>AMDs Pakete liegen nur in AMDs eigenen Indizes, die mehrmals umgezogen sind: Geben Sie den aktuellen als --index-url an, mit der richtigen GPU-Familie oder dem richtigen Extra [device-gfx…]. Ein Nightly erfordert --pre und ein Datum, zu dem eines veröffentlicht wurde. Lassen Sie in einem uv-Projekt jedes rocm-Paket aus diesem Index beziehen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>uv takes a package only from the first index that has its name.</source>
      <translation>uv nimmt ein Paket nur aus dem ersten Index, der seinen Namen enthält.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Add “--index-strategy unsafe-best-match”, or tie each package to its index in [tool.uv.sources].</source>
      <translation>Fügen Sie „--index-strategy unsafe-best-match“ hinzu, oder binden Sie in [tool.uv.sources] jedes Paket an seinen Index.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The index has {package}, but not in the version that was asked for.</source>
      <translation>Der Index enthält {package}, aber nicht in der verlangten Version.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Choose a version that it lists, or the index of the ROCm release that has this one; a version that ends in +rocm is never on PyPI. Each version is built for only some Pythons, so an older one may need an older Python.</source>
      <translation>Wählen Sie eine Version, die er aufführt, oder den Index der ROCm-Version, der diese enthält; eine Version, die auf +rocm endet, liegt nie auf PyPI. Jede Version wird nur für einige Python-Versionen gebaut, daher kann eine ältere ein älteres Python erfordern.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Make the environment with a Python that it was built for. The command below names one.</source>
      <translation>Legen Sie die Umgebung mit einem Python an, für das das Paket gebaut wurde. Der Befehl unten nennt eines.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The index has no {package} at all.</source>
      <translation>Der Index enthält {package} überhaupt nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>An index for ROCm holds only its own packages. Install this one from PyPI first, or add PyPI with --extra-index-url; a tool for building also needs --no-build-isolation. Check the name and the index's address too.</source>
      <translation>Ein Index für ROCm enthält nur seine eigenen Pakete. Installieren Sie dieses zuerst von PyPI, oder fügen Sie PyPI mit --extra-index-url hinzu; ein Build-Werkzeug erfordert außerdem --no-build-isolation. Prüfen Sie auch den Namen und die Adresse des Index.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Not every ROCm index has it, nor for every Python. Use the index of another ROCm release that does, with that release's torch, or build it from source against your PyTorch with --no-build-isolation.</source>
      <translation>Nicht jeder ROCm-Index hat es, und nicht für jedes Python. Verwenden Sie den Index einer anderen ROCm-Version, der es hat, mit dem torch dieser Version, oder bauen Sie es mit --no-build-isolation aus dem Quellcode für Ihr PyTorch.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>AMD's folders at repo.radeon.com are no index: give them with --find-links, not --index-url (in uv, format = "flat"). Each has wheels for only some Pythons, and ordinary packages come from PyPI.</source>
      <translation>AMDs Ordner auf repo.radeon.com sind kein Index: Geben Sie sie mit --find-links an, nicht mit --index-url (in uv format = "flat"). Jeder enthält Wheels nur für einige Python-Versionen, und gewöhnliche Pakete kommen von PyPI.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The index has no {package} for this Python.</source>
      <translation>Der Index enthält kein {package} für dieses Python.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The index has no {package} for Python {python}.</source>
      <translation>Der Index enthält kein {package} für Python {python}.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Make the environment with the Python that the command below names, and check the index's address.</source>
      <translation>Legen Sie die Umgebung mit dem Python an, das der Befehl unten nennt, und prüfen Sie die Adresse des Index.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The index has no {package} that fits this machine.</source>
      <translation>Der Index enthält kein {package}, das zu diesem Rechner passt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>torch and AMD's rocm packages are not a matching set.</source>
      <translation>torch und AMDs rocm-Pakete passen nicht zusammen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Uninstall torch and every rocm package, and install a later matching set in one command from one index, into a new environment if need be.</source>
      <translation>Deinstallieren Sie torch und jedes rocm-Paket, und installieren Sie neuere, zueinander passende Versionen mit einem einzigen Befehl aus demselben Index, notfalls in eine neue Umgebung.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The build cannot find ROCm's development files.</source>
      <translation>Der Build findet die Entwicklungsdateien von ROCm nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>With a system ROCm, install them (rocm-hip-sdk from AMD's repository), and point ROCM_PATH, ROCM_HOME and CMAKE_PREFIX_PATH at it, with its bin folder on PATH. With AMD's packages for Python, install “rocm[devel]”, run “rocm-sdk init”, and point those variables at “rocm-sdk path --root”.</source>
      <translation>Bei einem ROCm des Systems: Installieren Sie sie (rocm-hip-sdk aus AMDs Paketquelle), setzen Sie ROCM_PATH, ROCM_HOME und CMAKE_PREFIX_PATH auf dieses ROCm, und nehmen Sie dessen Ordner bin in PATH auf. Bei AMDs Paketen für Python: Installieren Sie „rocm[devel]“, führen Sie „rocm-sdk init“ aus, und setzen Sie diese Variablen auf die Ausgabe von „rocm-sdk path --root“.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The compiler cannot find ROCm's device library.</source>
      <translation>Der Compiler findet die Gerätebibliothek von ROCm nicht.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Set HIP_DEVICE_LIB_PATH to the amdgcn/bitcode folder of the same ROCm, or pass --rocm-device-lib-path. If there is none, install rocm-device-libs. AMD's packages for Python have it in _rocm_sdk_core/lib/llvm.</source>
      <translation>Setzen Sie HIP_DEVICE_LIB_PATH auf den Ordner amdgcn/bitcode desselben ROCm, oder geben Sie --rocm-device-lib-path an. Gibt es keinen, installieren Sie rocm-device-libs. Bei AMDs Paketen für Python liegt er in _rocm_sdk_core/lib/llvm.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>CMake needs ROCm's clang itself for HIP, not hipcc.</source>
      <translation>CMake benötigt für HIP das clang von ROCm selbst, nicht hipcc.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Name it as below, and configure in a clean build folder.</source>
      <translation>Geben Sie es wie unten an, und konfigurieren Sie in einem leeren Build-Ordner.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>ROCm's compiler fails on CMake's test program, most often for want of the C++ library's headers.</source>
      <translation>Der Compiler von ROCm scheitert am Testprogramm von CMake, meist weil die Header der C++-Bibliothek fehlen.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>“clang++ -v” names the GCC that it uses; install that libstdc++ development package, such as libstdc++-12-dev. Check also that HIPCXX and HIP_PATH belong to one ROCm.</source>
      <translation>„clang++ -v“ nennt den verwendeten GCC; installieren Sie dessen libstdc++-Entwicklungspaket, etwa libstdc++-12-dev. Prüfen Sie auch, ob HIPCXX und HIP_PATH zum selben ROCm gehören.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The program could not allocate memory, most often because torchaudio or torchvision does not match torch.</source>
      <translation>Das Programm konnte keinen Speicher belegen, meist weil torchaudio oder torchvision nicht zu torch passt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>If the program uses PyTorch, install torch, torchvision and torchaudio of one release and date, in one command, with their versions named. Otherwise close other programs, or add swap.</source>
      <translation>Verwendet das Programm PyTorch, installieren Sie torch, torchvision und torchaudio aus derselben Version und vom selben Datum, mit einem Befehl und mit Angabe ihrer Versionen. Schließen Sie andernfalls andere Programme, oder fügen Sie Swap hinzu.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The version that uv locked has no wheel for this Python and platform.</source>
      <translation>Die Version, die uv festgeschrieben hat, hat kein Wheel für dieses Python und diese Plattform.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>If it is an ordinary package taken from PyTorch's index, mark that index “explicit = true”, so that PyPI serves the rest. Otherwise use the Python that uv's hint names, or another version.</source>
      <translation>Ist es ein gewöhnliches Paket aus PyTorchs Index, kennzeichnen Sie diesen Index mit „explicit = true“, damit der Rest von PyPI kommt. Verwenden Sie andernfalls das Python, das der Hinweis von uv nennt, oder eine andere Version.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The index has this package only for other systems.</source>
      <translation>Der Index enthält dieses Paket nur für andere Systeme.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Take another index, such as AMD's current one with this GPU's [device-gfx…] extra, or a version that was built for Linux. If uv's hint names a later manylinux, the distribution is too old for it.</source>
      <translation>Nehmen Sie einen anderen Index, etwa AMDs aktuellen mit dem Extra [device-gfx…] dieser GPU, oder eine Version, die für Linux gebaut wurde. Nennt der Hinweis von uv ein neueres manylinux, ist die Distribution dafür zu alt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The package has no extra for {device}, so the GPU's code was not installed.</source>
      <translation>Das Paket hat kein Extra für {device}, daher wurde der Code für die GPU nicht installiert.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Name the device packages themselves, such as rocm-sdk-device-{device} and amd-torch-device-{device}, or take a later version. Check the target's spelling too.</source>
      <translation>Geben Sie die Gerätepakete selbst an, etwa rocm-sdk-device-{device} und amd-torch-device-{device}, oder nehmen Sie eine neuere Version. Prüfen Sie auch die Schreibweise des Ziels.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>pip found no matching versions of PyTorch's packages.</source>
      <translation>pip hat keine zueinander passenden Versionen der PyTorch-Pakete gefunden.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Name matching versions of torch, torchvision and torchaudio, of one date for nightlies; or name torchvision first, or install torch alone first. Use one index, and upgrade pip, or use uv.</source>
      <translation>Geben Sie zusammenpassende Versionen von torch, torchvision und torchaudio an, bei Nightlies vom selben Datum; oder nennen Sie torchvision zuerst, oder installieren Sie zuerst torch allein. Verwenden Sie nur einen Index, und aktualisieren Sie pip, oder verwenden Sie uv.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>pip tries one large wheel after another, because the newest do not belong together.</source>
      <translation>pip probiert ein großes Wheel nach dem anderen, weil die neuesten nicht zusammengehören.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>uv refuses a wheel whose name gives another version than its contents.</source>
      <translation>uv lehnt ein Wheel ab, dessen Name eine andere Version angibt als sein Inhalt.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>If you trust the wheel's source, turn that check off with the variable below, or install the wheel with pip.</source>
      <translation>Wenn Sie der Quelle des Wheels vertrauen, schalten Sie diese Prüfung mit der Variablen unten aus, oder installieren Sie das Wheel mit pip.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>The uv project takes one package from two indexes at once.</source>
      <translation>Das uv-Projekt bezieht ein Paket aus zwei Indizes zugleich.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Give each index an extra of its own in [tool.uv.sources], list those extras under “conflicts” in [tool.uv], and ask for only one of them. Or remove the index that is not for ROCm.</source>
      <translation>Geben Sie jedem Index in [tool.uv.sources] ein eigenes Extra, führen Sie diese Extras in [tool.uv] unter „conflicts“ auf, und fordern Sie nur eines davon an. Oder entfernen Sie den Index, der nicht für ROCm ist.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>ROCm's program {tool} is not installed, or not on PATH.</source>
      <translation>Das ROCm-Programm {tool} ist nicht installiert oder nicht im PATH.</translation>
    </message>
    <message>
      <location filename="../resources/diagnosis/wheels.toml" />
      <source>Add ROCm's bin folder, such as /opt/rocm/bin, to PATH. With AMD's packages for Python, activate their environment. If it is not there, install the package that holds it.</source>
      <translation>Fügen Sie den Ordner bin von ROCm, etwa /opt/rocm/bin, zu PATH hinzu. Aktivieren Sie bei AMDs Paketen für Python deren Umgebung. Fehlt das Programm dort, installieren Sie das Paket, das es enthält.</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/comfyui.toml" />
      <source>ComfyUI</source>
      <translation>ComfyUI</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/comfyui.toml" />
      <source>Images and video</source>
      <translation>Bilder und Video</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/jupyter.toml" />
      <source>Jupyter</source>
      <translation>Jupyter</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/jupyterlab.toml" />
      <source>JupyterLab</source>
      <translation>JupyterLab</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/jupyterlab.toml" />
      <source>Notebooks</source>
      <translation>Notebooks</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/llama.cpp-hip.toml" />
      <source>llama.cpp, built with HIP</source>
      <translation>llama.cpp, mit HIP gebaut</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/llama.cpp-rocm.toml" />
      <source>llama.cpp for ROCm</source>
      <translation>llama.cpp für ROCm</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/llama.cpp.toml" />
      <source>llama.cpp</source>
      <translation>llama.cpp</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/llama.cpp.toml" />
      <source>Language models</source>
      <translation>Sprachmodelle</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/whisper.toml" />
      <source>Whisper</source>
      <translation>Whisper</translation>
    </message>
    <message>
      <location filename="../recipes/add-ons/whisper.toml" />
      <source>Speech to text</source>
      <translation>Spracherkennung</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-5.4/clang-ocl.toml" />
      <source>clang-ocl</source>
      <translation>clang-ocl</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-5.4/roct.toml" />
      <source>Driver interface</source>
      <translation>Treiberschnittstelle</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/aotriton-llvm.toml" />
      <source>AOTriton's LLVM</source>
      <translation>LLVM für AOTriton</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/aotriton.toml" />
      <source>AOTriton</source>
      <translation>AOTriton</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/aotriton.toml" />
      <source>AOTriton has no kernels for {targets}, so PyTorch uses its basic attention, which needs more memory.</source>
      <translation>AOTriton hat keine Kernel für {targets}, daher nutzt PyTorch seine einfache Attention, die mehr Speicher benötigt.</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/comgr.toml" />
      <source>Code object manager</source>
      <translation>Codeobjekt-Verwaltung</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/composable-kernel.toml" />
      <source>Composable Kernel</source>
      <translation>Composable Kernel</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/composable-kernel.toml" />
      <source>Composable Kernel has no tuned kernels for {targets}; MIOpen uses its other ones.</source>
      <translation>Composable Kernel hat keine optimierten Kernel für {targets}; MIOpen verwendet seine anderen.</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/dbgapi.toml" />
      <source>Debugger library</source>
      <translation>Debugger-Bibliothek</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/dbgapi.toml" />
      <source>The debugger library does not support {targets}.</source>
      <translation>Die Debugger-Bibliothek unterstützt {targets} nicht.</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/deepspeed-modules.toml" />
      <source>Python modules for DeepSpeed</source>
      <translation>Python-Module für DeepSpeed</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/device-libs.toml" />
      <source>Device libraries</source>
      <translation>Gerätebibliotheken</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/device-libs.toml" />
      <source>With the system's LLVM, the device libraries, comgr and hipcc are those of ROCm 7.0.2. AMD has not released this mixture.</source>
      <translation>Mit dem LLVM des Systems stammen die Gerätebibliotheken, comgr und hipcc aus ROCm 7.0.2. AMD hat diese Mischung nicht veröffentlicht.</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/distribution-rocm.toml" />
      <source>Links to your distribution's ROCm</source>
      <translation>Links auf das ROCm Ihrer Distribution</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/half.toml" />
      <source>half</source>
      <translation>half</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hip.toml" />
      <source>HIP</source>
      <translation>HIP</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipblas-common.toml" />
      <source>hipBLAS headers</source>
      <translation>hipBLAS-Header</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipblas.toml" />
      <source>hipBLAS</source>
      <translation>hipBLAS</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipblaslt.toml" />
      <source>hipBLASLt</source>
      <translation>hipBLASLt</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipblaslt.toml" />
      <source>hipBLASLt has no kernels for {targets}, so matrix products go through hipBLAS, without fused bias or 8-bit types.</source>
      <translation>hipBLASLt hat keine Kernel für {targets}, daher laufen Matrixprodukte über hipBLAS, ohne fusionierten Bias und 8-Bit-Typen.</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipcc.toml" />
      <source>hipcc</source>
      <translation>hipcc</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipcub.toml" />
      <source>hipCUB</source>
      <translation>hipCUB</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipfft.toml" />
      <source>hipFFT</source>
      <translation>hipFFT</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipify.toml" />
      <source>HIPIFY</source>
      <translation>HIPIFY</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hiprand.toml" />
      <source>hipRAND</source>
      <translation>hipRAND</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipsolver.toml" />
      <source>hipSOLVER</source>
      <translation>hipSOLVER</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/hipsparse.toml" />
      <source>hipSPARSE</source>
      <translation>hipSPARSE</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/llvm.toml" />
      <source>LLVM</source>
      <translation>LLVM</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/magma.toml" />
      <source>MAGMA</source>
      <translation>MAGMA</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/miopen.toml" />
      <source>MIOpen</source>
      <translation>MIOpen</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/miopen.toml" />
      <source>MIOpen of this release is not known to work on {targets}, and the files that would have to change could not be read.</source>
      <translation>Ob diese Version von MIOpen auf {targets} funktioniert, ist nicht bekannt, und die zu ändernden Dateien konnten nicht gelesen werden.</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/miopen.toml" />
      <source>Two of MIOpen's convolution solvers are switched off, since on {targets} one reads past its buffer and one gives wrong results.</source>
      <translation>Zwei Faltungs-Solver von MIOpen sind abgeschaltet, da auf {targets} einer über seinen Puffer hinaus liest und einer falsche Ergebnisse liefert.</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/miopen.toml" />
      <source>MIOpen's tensor reductions do not support {targets}. PyTorch does not use them.</source>
      <translation>Die Tensorreduktionen von MIOpen unterstützen {targets} nicht. PyTorch verwendet sie nicht.</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/newer-cmake.toml" />
      <source>A newer CMake</source>
      <translation>Ein neueres CMake</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/onnxruntime-modules.toml" />
      <source>Python modules for ONNX Runtime</source>
      <translation>Python-Module für ONNX Runtime</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/python-modules.toml" />
      <source>Python modules for PyTorch</source>
      <translation>Python-Module für PyTorch</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rccl.toml" />
      <source>RCCL</source>
      <translation>RCCL</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rccl.toml" />
      <source>RCCL does not support {targets}, so torch.distributed has only its Gloo backend.</source>
      <translation>RCCL unterstützt {targets} nicht, daher hat torch.distributed nur sein Gloo-Backend.</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/ready-made.toml" />
      <source>Links to your ROCm</source>
      <translation>Links auf Ihr ROCm</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocalution.toml" />
      <source>rocALUTION</source>
      <translation>rocALUTION</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocblas.toml" />
      <source>rocBLAS</source>
      <translation>rocBLAS</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocblas.toml" />
      <source>Tensile's tuned kernels do not cover {targets}, so rocBLAS uses its own plain ones. Matrix products are slower.</source>
      <translation>Die optimierten Kernel von Tensile decken {targets} nicht ab, daher verwendet rocBLAS seine eigenen einfachen. Matrixprodukte sind langsamer.</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocfft.toml" />
      <source>rocFFT</source>
      <translation>rocFFT</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocm-cmake.toml" />
      <source>ROCm CMake modules</source>
      <translation>ROCm-CMake-Module</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocm-core.toml" />
      <source>ROCm version</source>
      <translation>ROCm-Version</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocm-smi.toml" />
      <source>ROCm SMI</source>
      <translation>ROCm SMI</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocminfo.toml" />
      <source>rocminfo</source>
      <translation>rocminfo</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocmlir.toml" />
      <source>rocMLIR</source>
      <translation>rocMLIR</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocmlir.toml" />
      <source>rocMLIR does not support {targets}, so MIGraphX and everything that depends on it are left out.</source>
      <translation>rocMLIR unterstützt {targets} nicht, daher entfallen MIGraphX und alles, was davon abhängt.</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocprim.toml" />
      <source>rocPRIM</source>
      <translation>rocPRIM</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocprofiler-register.toml" />
      <source>Profiler registration</source>
      <translation>Profiler-Registrierung</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocr.toml" />
      <source>HSA runtime</source>
      <translation>HSA-Laufzeitumgebung</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocr.toml" />
      <source>On {targets}, freed GPU addresses are reused late, since quick reuse is reported to give wrong sums. Small allocations are slower.</source>
      <translation>Auf {targets} werden freigegebene GPU-Adressen spät wiederverwendet, da schnelles Wiederverwenden Berichten zufolge falsche Summen ergibt. Kleine Speicheranforderungen sind langsamer.</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocrand.toml" />
      <source>rocRAND</source>
      <translation>rocRAND</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocsolver.toml" />
      <source>rocSOLVER</source>
      <translation>rocSOLVER</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocsparse.toml" />
      <source>rocSPARSE</source>
      <translation>rocSPARSE</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocthrust.toml" />
      <source>rocThrust</source>
      <translation>rocThrust</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/roctracer.toml" />
      <source>roctracer</source>
      <translation>roctracer</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocwmma.toml" />
      <source>rocWMMA</source>
      <translation>rocWMMA</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/rocwmma.toml" />
      <source>rocWMMA needs matrix instructions, and does not support them on {targets}.</source>
      <translation>rocWMMA benötigt Matrixbefehle und unterstützt sie auf {targets} nicht.</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/system-llvm.toml" />
      <source>LLVM (the system's)</source>
      <translation>LLVM (des Systems)</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/system-llvm.toml" />
      <source>Stock LLVM 19 does not support {targets}.</source>
      <translation>Das unveränderte LLVM 19 unterstützt {targets} nicht.</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/torch-migraphx-modules.toml" />
      <source>Python modules for Torch-MIGraphX</source>
      <translation>Python-Module für Torch-MIGraphX</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/torch.toml" />
      <source>PyTorch's optional “ck” matrix backend is left out, since it does not support {targets}.</source>
      <translation>Das optionale Matrix-Backend „ck“ von PyTorch entfällt, da es {targets} nicht unterstützt.</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/torchaudio-modules.toml" />
      <source>Python modules for torchaudio</source>
      <translation>Python-Module für torchaudio</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/triton-llvm.toml" />
      <source>Triton's LLVM</source>
      <translation>LLVM für Triton</translation>
    </message>
    <message>
      <location filename="../recipes/rocm-6.4/triton.toml" />
      <source>Triton cannot compile for {targets}, so torch.compile does not work.</source>
      <translation>Triton kann nicht für {targets} kompilieren, daher funktioniert torch.compile nicht.</translation>
    </message>
  </context>
</TS>
