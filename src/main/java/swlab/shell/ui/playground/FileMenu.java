package swlab.shell.ui.playground;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.input.ValueList;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Command;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.scenario.ScenarioWriter;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.files.ScenarioFile;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.player.Workspace;

/** Opening, saving, copying and pasting scenarios. */
final class FileMenu {
    private static final Messages TEXT = Messages.of(FileMenu.class);

    private final App app;
    private final Workspace workspace;
    private final Autosave autosave;
    private final FileLink link;

    FileMenu(App app, Autosave autosave) {
        this.app = app;
        this.workspace = autosave.workspace();
        this.autosave = autosave;
        this.link = autosave.link();
        Path restored = workspace.draft().file();
        if (restored != null && link.changedElsewhere(restored)) {
            catchUp(restored);
        }
    }

    /** The open file's name, and whether it has changes that are not saved. */
    ObservableValue<String> document() {
        return workspace.revision().map(unused -> {
            Workspace.Draft draft = workspace.draft();
            return draft.file() == null
                    ? ""
                    : draft.edited() ? TEXT.get("file.edited", nameOf(draft.file())) : nameOf(draft.file());
        });
    }

    MenuButton button() {
        return Controls.menu("file", TEXT.get("file"), () -> {
            List<MenuItem> items = new ArrayList<>();
            shortcuts().forEach(shortcut -> items.add(Controls.item(shortcut.meaning(), shortcut.action())));
            items.add(4, new SeparatorMenuItem());
            items.add(
                    2,
                    Controls.submenu(
                            TEXT.get("file.shelf"),
                            autosave.shelved().stream().map(this::shelfItem).toList()));
            return items;
        });
    }

    List<Shortcut> shortcuts() {
        return List.of(
                Shortcut.of(TEXT.get("file.new"), this::startEmpty, "Shortcut+N"),
                Shortcut.of(TEXT.get("file.open"), this::choose, "Shortcut+O"),
                Shortcut.of(TEXT.get("file.save"), () -> save(workspace.draft().file()), "Shortcut+S"),
                Shortcut.of(TEXT.get("file.saveAs"), () -> save(null), "Shortcut+Shift+S"),
                Shortcut.of(TEXT.get("file.copy"), this::copy, "Shortcut+C"),
                Shortcut.of(TEXT.get("file.paste"), this::paste, "Shortcut+V"),
                Shortcut.of(TEXT.get("file.edit"), this::edit, "Shortcut+E"));
    }

    void open(Path file) {
        AtomicReference<String> digest = new AtomicReference<>("");
        workspace.open(
                () -> {
                    String text = FileLink.text(file);
                    Scenario scenario = ScenarioReader.read(text, file.toString());
                    digest.set(FileLink.digest(text));
                    return scenario;
                },
                Position.START,
                file,
                () -> link.seen(file, requireNonNull(digest.get())));
    }

    /** The file was changed while the app was closed. It is loaded, unless there are unsaved changes here too. */
    private void catchUp(Path file) {
        if (workspace.draft().edited()) {
            Platform.runLater(() -> app.complain(
                    new BadInput(TEXT.get("file.changed", nameOf(file))),
                    new App.Offer(TEXT.get("file.changed.load"), () -> open(file))));
        } else {
            open(file);
        }
    }

    private MenuItem shelfItem(Path file) {
        String name = String.valueOf(file.getFileName());
        return Controls.item(
                name.substring(0, 11) + name.substring(11, 19).replace('.', ':'),
                () -> workspace.open(() -> ScenarioFile.read(file), Position.START, null));
    }

    private void startEmpty() {
        workspace.open(
                workspace.scenario().withTitle("").withCommands(List.of()).withBookmarks(Map.of()), Position.START);
    }

    private void choose() {
        app.files().open(TEXT.get("file.kind"), "*.swl").ifPresent(app::open);
    }

    private void save(@Nullable Path known) {
        if (known == null) {
            saveAs();
        } else if (link.changedElsewhere(known)) {
            askBeforeReplacing(known);
        } else {
            write(known);
        }
    }

    private void askBeforeReplacing(Path file) {
        VBox question = Controls.column(
                Controls.text(TEXT.get("file.changed", nameOf(file))), Controls.text(TEXT.get("file.changed.help")));
        question.setPrefWidth(36 * app.settings().em());
        Runnable close = app.showSheet(TEXT.get("file.changed.title"), question);
        Function<Runnable, Runnable> closing = action -> () -> {
            close.run();
            action.run();
        };
        Button saveAs = Controls.primary("changed-save-as", TEXT.get("file.saveAs"), closing.apply(this::saveAs));
        question.getChildren()
                .add(Controls.flow(
                        saveAs,
                        Controls.button("changed-load", TEXT.get("file.changed.load"), closing.apply(() -> open(file))),
                        Controls.button(
                                "changed-replace",
                                TEXT.get("file.changed.replace"),
                                closing.apply(() -> write(file)))));
        saveAs.requestFocus();
    }

    private void saveAs() {
        String name = workspace
                .scenario()
                .title()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip()
                .replace(' ', '-');
        app.files()
                .save(TEXT.get("file.kind"), (name.isEmpty() || name.length() > 60 ? "scenario" : name) + ".swl")
                .ifPresent(this::write);
    }

    private void write(Path file) {
        app.attempt(() -> {
            link.write(file, workspace.scenario());
            workspace.setKept(file, false);
            app.tell(TEXT.get("file.saved", file));
        });
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    private void copy() {
        Controls.copy(ScenarioWriter.write(workspace.scenario()));
        app.tell(TEXT.get("file.copied"));
    }

    /** A bare list of values is pushed; anything else must be a scenario. */
    private void paste() {
        String text = Controls.pasted().strip();
        if (text.isEmpty()) {
            app.complain(new BadInput(TEXT.get("file.clipboardEmpty")));
        } else if (text.length() > ScenarioReader.MAX_MEGABYTES << 20) {
            app.complain(new BadInput(TEXT.get("file.clipboardLarge", ScenarioReader.MAX_MEGABYTES)));
        } else if ("0123456789+-−.[({".indexOf(text.charAt(0)) >= 0) {
            app.attempt(() -> workspace.perform(new Command.Push(ValueList.split(text), 0), () -> {}));
        } else {
            workspace.open(() -> ScenarioReader.read(text, TEXT.get("file.clipboard")), Position.START, null);
        }
    }

    private void edit() {
        app.attempt(() -> ScriptSheet.show(app, workspace));
    }
}
