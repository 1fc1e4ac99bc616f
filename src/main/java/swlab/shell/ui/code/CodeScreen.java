package swlab.shell.ui.code;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.text.Messages;
import swlab.feature.code.Submission;
import swlab.feature.code.problem.Language;
import swlab.shell.ui.export.ExportMenu;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Screen;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.kit.SpreadBar;
import swlab.shell.ui.kit.Talk;
import swlab.shell.ui.player.Transport;

/** Puts Your code together: its bar, its page and its keys. */
public final class CodeScreen implements Screen {
    private static final Messages TEXT = Messages.of(CodeScreen.class);

    private final Desk desk;
    private final CodeTrial trial;
    private final CodeMenus menus;
    private final CodePage page;
    private final VBox view = new VBox();
    private final List<Node> actions;

    public CodeScreen(App app) {
        desk = new Desk(app);
        trial = new CodeTrial(app, desk);
        menus = new CodeMenus(app, desk);
        desk.onFileSaved(() -> {
            if (desk.code().get().language() == Language.JAVA && view.getScene() != null) {
                trial.run();
            }
        });
        Node export = ExportMenu.button(() -> trial.pane
                .shown()
                .map(run -> new ExportMenu(app, run.stepper()).items())
                .orElse(List.of()));
        export.disableProperty().bind(trial.pane.frame().map(Optional::isEmpty));
        actions = List.of(Controls.orIcon(Feather.FOLDER, menus.file()), export);
        page = Controls.growing(new CodePage(app.settings(), desk, trial, trial.errors.note()));
        view.setId("your-code");
        view.getChildren().addAll(bar(), page);
        Controls.addStyles(view, CodeScreen.class, "code.css");
    }

    /** Puts code in the editor without running it. The draft that it replaces is kept. */
    public void edit(Submission code) {
        desk.startFrom(code);
    }

    @Override
    public Region view() {
        return view;
    }

    @Override
    public List<Node> actions() {
        return actions;
    }

    @Override
    public List<Shortcut> shortcuts() {
        List<Shortcut> keys = new ArrayList<>(trial.shortcuts());
        keys.addAll(List.of(
                Shortcut.of(
                        TEXT.get("key.input"), () -> trial.pane.shown().ifPresent(RunView::focusInput), "Shortcut+I"),
                Shortcut.of(TEXT.get("open"), menus::open, "Shortcut+O"),
                Shortcut.of(TEXT.get("save"), menus::saveCopy, "Shortcut+S"),
                Shortcut.of(TEXT.get("key.leave"), desk.editor::leave, "Esc")));
        trial.pane.shown().ifPresent(run -> keys.addAll(Transport.shortcuts(run.stepper())));
        return keys;
    }

    @Override
    public ObservableValue<String> document() {
        return desk.fileName();
    }

    @Override
    public Optional<Region> noticeArea() {
        return Optional.of(page.writing());
    }

    @Override
    public void shown() {
        trial.warmUp();
    }

    @Override
    public void hidden() {
        trial.pause();
    }

    @Override
    public void open(Path file) {
        desk.follow(file);
    }

    @Override
    public boolean presents() {
        return true;
    }

    @Override
    public Optional<Talk> talk() {
        trial.pane.pause();
        return trial.pane
                .shown()
                .map(shown -> Talk.of(
                        shown.run(),
                        shown.stepper().position(),
                        shown.stepper().options().get(),
                        ending -> shown.stepper().seek(ending.position())));
    }

    @Override
    public void close() {
        trial.close();
    }

    private Region bar() {
        Button run = Controls.styled(trial.runButton(), "run-button");
        Label status = Controls.styled(new Label(), "muted");
        status.textProperty()
                .bind(Bindings.when(trial.job.running()).then(trial.job.what()).otherwise(""));
        // It gets only the spare room, so that the bar does not wrap each time that it appears.
        status.setPrefWidth(0);
        status.setMinWidth(0);
        status.setMaxWidth(Double.MAX_VALUE);
        Node choices = SpreadBar.group(menus.problem(), menus.language(), menus.start(), run);
        Node viewMenu = Controls.orIcon(Feather.EYE, Controls.menu("code-view", TEXT.get("view"), this::viewItems));
        return Controls.styled(Controls.row(choices, Controls.growing(status), viewMenu), "bar", "code-bar");
    }

    private List<MenuItem> viewItems() {
        List<MenuItem> items =
                new ArrayList<>(trial.pane.shown().map(RunView::viewItems).orElse(List.of()));
        if (desk.ordering().get()) {
            items.add(Controls.item(TEXT.get("order.leave"), () -> desk.setOrdering(false)));
        }
        items.add(Controls.check(TEXT.get("editor.plain"), desk.editor.plain().get(), desk.editor.plain()::set));
        return items;
    }
}
