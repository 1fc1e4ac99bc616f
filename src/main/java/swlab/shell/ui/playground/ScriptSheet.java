package swlab.shell.ui.playground;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import swlab.engine.playback.Playback;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.scenario.ScenarioWriter;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Job;
import swlab.shell.ui.kit.JobBar;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.kit.TextBox;
import swlab.shell.ui.kit.UnusedText;
import swlab.shell.ui.player.Workspace;

/** The scenario as text to edit. Text that was not run is there again the next time. */
final class ScriptSheet {
    private static final Messages TEXT = Messages.of(ScriptSheet.class);

    /** A text area is sluggish beyond this many characters. */
    private static final int LONGEST = 200_000;

    private ScriptSheet() {}

    static void show(App app, Workspace workspace) {
        String script = ScenarioWriter.write(workspace.scenario());
        if (script.length() > LONGEST) {
            throw new BadInput(TEXT.get("script.tooLong", Messages.count(LONGEST)));
        }
        UnusedText unused = new UnusedText(app.settings(), "script");
        TextArea text = Controls.styled(Controls.growing(new TextBox(unused.startFor(script))), "mono");
        Controls.whenHidden(text, () -> unused.keep(script, text.getText()));
        text.setId("script");
        text.setAccessibleText(TEXT.get("file.edit"));
        text.setPrefColumnCount(44);
        text.setPrefRowCount(13);
        Label trouble = Controls.text("", "bad");
        Job job = new Job(app);
        VBox content = Controls.styled(
                Controls.column(
                        Controls.text(TEXT.get("script.help", Shortcut.name("Shortcut+Enter")), "muted"),
                        text,
                        trouble,
                        new JobBar(job)),
                "script-sheet");
        Controls.addStyles(content, ScriptSheet.class, "playground.css");
        Runnable close = app.showSheet(TEXT.get("script"), content);
        Runnable run = () -> {
            String typed = text.getText();
            job.start(
                    TEXT.get("script.running"),
                    progress -> Playback.openInWindow(ScenarioReader.read(typed, ""))
                            .scenario(),
                    scenario -> {
                        close.run();
                        if (unused.text().equals(typed)) {
                            unused.forget();
                        }
                        workspace.change(old -> scenario);
                    },
                    complaint -> trouble.setText(
                            complaint.line() > 0
                                    ? TEXT.get("script.line", complaint.line(), complaint.reason())
                                    : complaint.reason()));
        };
        Button revert = Controls.button("script-revert", TEXT.get("script.revert"), () -> {
            text.setText(script);
            trouble.setText("");
        });
        revert.disableProperty().bind(text.textProperty().isEqualTo(script));
        HBox buttons = Controls.row(Controls.primary("script-run", TEXT.get("script.run"), run), revert);
        if (!unused.text().isEmpty() && !unused.text().equals(text.getText())) {
            buttons.getChildren()
                    .add(Controls.button(
                            "script-earlier", TEXT.get("script.earlier"), () -> text.setText(unused.text())));
        }
        content.getChildren().add(buttons);
        content.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && event.isShortcutDown()) {
                run.run();
            }
        });
    }
}
