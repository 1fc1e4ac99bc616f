package swlab.shell.ui.playground;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.jspecify.annotations.Nullable;
import swlab.engine.input.ValueList;
import swlab.engine.playback.Position;
import swlab.engine.scenario.Command;
import swlab.engine.scenario.ScenarioReader;
import swlab.engine.scenario.ScenarioWriter;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.files.AtomicFile;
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

    FileMenu(App app, Autosave autosave) {
        this.app = app;
        this.workspace = autosave.workspace();
        this.autosave = autosave;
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
        workspace.open(() -> ScenarioReader.read(file), Position.START, file);
    }

    private MenuItem shelfItem(Path file) {
        String name = String.valueOf(file.getFileName());
        return Controls.item(
                name.substring(0, 11) + name.substring(11, 19).replace('.', ':'),
                () -> workspace.open(() -> ScenarioReader.read(file), Position.START, null));
    }

    private void startEmpty() {
        workspace.open(
                workspace.scenario().withTitle("").withCommands(List.of()).withBookmarks(Map.of()), Position.START);
    }

    private void choose() {
        app.files().open(TEXT.get("file.kind"), "*.swl").ifPresent(app::open);
    }

    private void save(@Nullable Path known) {
        String name = workspace
                .scenario()
                .title()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip()
                .replace(' ', '-');
        Optional.ofNullable(known)
                .or(() -> app.files()
                        .save(
                                TEXT.get("file.kind"),
                                (name.isEmpty() || name.length() > 60 ? "scenario" : name) + ".swl"))
                .ifPresent(file -> app.attempt(() -> {
                    AtomicFile.write(file, ScenarioWriter.write(workspace.scenario()));
                    workspace.setKept(file, false);
                    app.tell(TEXT.get("file.saved", file));
                }));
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
