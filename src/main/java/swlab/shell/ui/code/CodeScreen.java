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
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.text.Messages;
import swlab.feature.code.Submission;
import swlab.feature.code.problem.Language;
import swlab.shell.ui.export.ExportMenu;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Screen;
import swlab.shell.ui.kit.Scroller;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.kit.SpreadBar;
import swlab.shell.ui.kit.Talk;
import swlab.shell.ui.player.Transport;

/** Puts Your code together: the problem, the editor and the verdict on one side, and the run on the other. */
public final class CodeScreen implements Screen {
    static final String RUN_KEY = "Shortcut+Enter";

    private static final Messages TEXT = Messages.of(CodeScreen.class);

    /** Narrower than this, in ems, the run goes under the code, and the page scrolls. */
    private static final double SIDE_BY_SIDE = 56;

    private static final double CODE_SHARE = 0.46;

    private final App app;
    private final Desk desk;
    private final CodeTrial trial;
    private final ErrorWatch errors;
    private final CodeMenus menus;
    private final VBox left = new VBox();
    private final StackPane writing = Controls.growing(new StackPane());
    private final SplitPane halves = new SplitPane();
    private final VBox stacked = new VBox();
    private final Scroller page = Controls.growing(Controls.scrolling(new VBox()));
    private final VBox view = new VBox();
    private final List<Node> actions;

    public CodeScreen(App app) {
        this.app = app;
        desk = new Desk(app);
        trial = new CodeTrial(app, desk);
        errors = new ErrorWatch(app, desk.editor, desk.code());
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
        fillLeft();
        arrange();
        page.setPrefHeight(0);
        view.setId("your-code");
        view.getChildren().addAll(bar(), page);
        Controls.addStyles(view, CodeScreen.class, "code.css");
        Controls.whileShown(
                view,
                this::arrange,
                view.widthProperty(),
                page.heightProperty(),
                app.settings().textScale());
        trial.verdict.accessibleTextProperty().addListener((property, old, now) -> reveal(trial.verdict));
        for (Region part : List.of(writing, trial.verdict, trial.pane)) {
            part.focusWithinProperty().addListener((property, old, now) -> {
                if (now) {
                    page.bringIntoView(part);
                }
            });
        }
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
        List<Shortcut> keys = new ArrayList<>(List.of(
                Shortcut.of(TEXT.get("key.run"), this::runOrStop, RUN_KEY),
                Shortcut.of(TEXT.get("key.showMe"), trial::showMe, "Shortcut+Shift+Enter"),
                Shortcut.of(TEXT.get("key.editor"), this::focusCode, "Shortcut+E"),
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
        return Optional.of(writing);
    }

    @Override
    public void shown() {
        trial.warmUp();
    }

    @Override
    public void hidden() {
        trial.pane.pause();
        desk.save();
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
        errors.rest();
        trial.close();
        desk.stopFollowing();
        desk.save();
        desk.editor.dispose();
    }

    private void runOrStop() {
        errors.rest();
        if (trial.job.running().get()) {
            trial.job.cancel();
        } else {
            trial.run();
        }
    }

    private void focusCode() {
        if (desk.ordering().get()) {
            desk.order.takeFocus();
        } else {
            desk.editor.goTo(0);
        }
    }

    private Region bar() {
        Button run = Controls.styled(Controls.primary("run-code", TEXT.get("run"), this::runOrStop), "run-button");
        Controls.explained(run, TEXT.get("key.run") + " (" + Shortcut.name(RUN_KEY) + ")");
        run.textProperty().bind(trial.job.running().map(running -> TEXT.get(running ? "stop" : "run")));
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

    private void fillLeft() {
        Label statement = Controls.text("");
        statement.setId("statement");
        statement.textProperty().bind(desk.code().map(code -> code.problem().statement()));
        Label aim = Controls.text("", "muted");
        aim.textProperty().bind(desk.code().map(code -> code.problem().aim()));
        Label following = Controls.text("", "muted", "editor-note");
        following
                .textProperty()
                .bind(Bindings.createStringBinding(
                        () -> TEXT.get(
                                "following." + desk.code().get().language(),
                                desk.fileName().get()),
                        desk.fileName(),
                        desk.code()));
        Controls.showWhen(following, desk.fileName().isNotEmpty());
        Controls.showWhen(desk.editor, desk.ordering().not());
        Controls.showWhen(desk.order, desk.ordering());
        writing.getChildren().addAll(desk.editor, desk.order);
        writing.setPrefSize(0, 0);
        CodeFont.fit(writing, desk.editor.text(), app.settings());
        VBox card = Controls.styled(new VBox(trial.verdict), "verdict-holder");
        Controls.showWhen(card, trial.verdict.visibleProperty());
        VBox problem = Controls.styled(new VBox(statement, aim), "statement");
        left.setMinWidth(0);
        left.getChildren().addAll(problem, writing, errors.note(), following, card);
    }

    private void arrange() {
        double em = app.settings().em();
        boolean narrow = view.getWidth() > 0 && view.getWidth() / em < SIDE_BY_SIDE;
        trial.pane.setMinHeight(narrow ? page.getHeight() : 0);
        trial.pane.setPrefHeight(0);
        writing.setMinHeight(narrow ? Math.max(9 * em, page.getHeight() * 0.7) : 6 * em);
        page.setFitToHeight(!narrow);
        if (narrow && !stacked.equals(page.getContent())) {
            halves.getItems().clear();
            stacked.getChildren().setAll(left, trial.pane);
            page.setContent(stacked);
        } else if (!narrow && !halves.equals(page.getContent())) {
            stacked.getChildren().clear();
            halves.getItems().setAll(left, trial.pane);
            halves.setDividerPositions(CODE_SHARE);
            page.setContent(halves);
        }
    }

    /** Scrolls just far enough, on a page that scrolls. */
    private void reveal(Region part) {
        page.applyCss();
        page.layout();
        page.bringIntoView(part);
    }
}
