package swlab.shell.ui.code;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import swlab.engine.text.Messages;
import swlab.feature.code.Judgement;
import swlab.feature.code.Submission;
import swlab.feature.code.problem.Language;
import swlab.feature.lesson.exercise.CodeTask;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Shortcut;
import swlab.shell.ui.player.Transport;

/** The editor, the verdict and the run of Your code, set up for one exercise of a lesson. */
public final class CodeBench extends HBox {
    private static final Messages TEXT = Messages.of(CodeBench.class);

    private final CodeTask task;
    private final Desk desk;
    private final CodeTrial trial;
    private final CodeMenus menus;
    private final BooleanSupplier offersModel;
    private final BooleanProperty showsRun = new SimpleBooleanProperty();

    /**
     * @param name tells this exercise's drafts from those of others
     * @param onJudged hears each verdict, and gives the one to show
     */
    public CodeBench(
            App app,
            CodeTask task,
            String name,
            BooleanSupplier offersModel,
            BiFunction<Submission, Judgement, Judgement> onJudged) {
        this.task = task;
        this.offersModel = offersModel;
        Language usual = Desk.usualLanguage(app.settings());
        Drafts drafts = new Drafts(
                app.storage(),
                app::complain,
                problem -> "lessons/" + name,
                (problem, language) -> task.start(language));
        desk = new Desk(
                app,
                drafts,
                task.problem(),
                task.languages().contains(usual) ? usual : task.languages().get(0),
                task.kind() == CodeTask.Kind.ORDER ? Desk.Use.ORDERING_EXERCISE : Desk.Use.TYPING_EXERCISE);
        trial = new CodeTrial(app, desk, onJudged, () -> showsRun.set(true));
        trial.verdict.hideLessonLinks();
        menus = new CodeMenus(app, desk);

        StackPane writing = Controls.growing(new StackPane(desk.editor, desk.order));
        Controls.showWhen(desk.editor, desk.ordering().not());
        Controls.showWhen(desk.order, desk.ordering());
        writing.setId("bench-writing");
        writing.setPrefSize(0, 0);
        writing.minHeightProperty().bind(heightProperty().multiply(0.3));
        CodeFont.fit(writing, desk.editor.text(), app.settings());
        VBox card = Controls.styled(new VBox(trial.verdict), "verdict-holder");
        ScrollPane scrolling = Controls.scrolling(card);
        // A scroll pane would ask only for the height of the text before it wraps.
        scrolling.prefViewportHeightProperty().bind(card.heightProperty());
        Controls.showWhen(scrolling, trial.verdict.visibleProperty());
        VBox code = Controls.growing(new VBox(bar(), writing, scrolling));
        if (task.kind() != CodeTask.Kind.ORDER) {
            code.getChildren().add(2, trial.errors.note());
        }
        code.setMinSize(0, 0);
        code.setPrefWidth(0);

        Button back = Controls.button("to-lesson-text", TEXT.get("bench.back"), this::hideRun);
        VBox run = Controls.growing(new VBox(
                Controls.styled(Controls.row(Controls.spacer(), back), "bar", "code-bar"),
                Controls.growing(trial.pane)));
        run.setMinSize(0, 0);
        run.prefWidthProperty().bind(widthProperty().multiply(0.1));
        trial.pane.setPrefHeight(0);
        Controls.showWhen(Controls.styled(run, "bench-run"), showsRun);

        setId("code-bench");
        Controls.addStyles(this, CodeBench.class, "code.css");
        getChildren().addAll(code, run);
    }

    /** Whether the run is shown beside the code, and so needs the room of the lesson's text. */
    public ReadOnlyBooleanProperty showsRun() {
        return showsRun;
    }

    /** The learner's draft is kept among the earlier ones. */
    public void showModel() {
        desk.startFrom(task.model(language()));
    }

    public List<Shortcut> shortcuts() {
        List<Shortcut> keys = new ArrayList<>(trial.shortcuts());
        keys.add(Shortcut.of(TEXT.get("key.leave"), this::escape, "Esc"));
        trial.pane
                .shown()
                .filter(run -> showsRun.get())
                .ifPresent(run -> Transport.shortcuts(run.stepper()).stream()
                        .filter(key -> key.keys().stream()
                                .noneMatch(each -> each.getName().startsWith("Page")))
                        .forEach(keys::add));
        return keys;
    }

    /** Stops the picture, and saves the draft. */
    public void pause() {
        trial.pause();
    }

    public void close() {
        trial.close();
    }

    private Node bar() {
        Button run = Controls.styled(trial.runButton(), "play");
        Label status = Controls.styled(new Label(), "muted");
        status.textProperty().bind(trial.job.what());
        Controls.showWhen(status, trial.job.running());
        Button watch = Controls.button("watch-run", TEXT.get("bench.watch"), () -> showsRun.set(true));
        Controls.showWhen(
                watch,
                trial.pane
                        .frame()
                        .map(frame -> frame.isPresent())
                        .flatMap(has -> showsRun.map(shown -> has && !shown)));
        Node bar = Controls.flow(
                menus.language(task.languages()),
                Controls.menu("code-start", TEXT.get("start"), this::starts),
                Controls.orIcon(Feather.EYE, Controls.menu("code-view", TEXT.get("view"), this::viewItems)),
                run,
                watch,
                status);
        Label warning = Controls.text(TEXT.get("bench.foreignPython"), "muted");
        warning.setId("foreign-python");
        Controls.showWhen(
                warning,
                desk.code().map(code -> code.language() == Language.PYTHON && task.hasOwnCode(Language.PYTHON)));
        return Controls.styled(new VBox(bar, warning), "bar", "code-bar");
    }

    private List<MenuItem> starts() {
        List<MenuItem> items = new ArrayList<>();
        items.add(Controls.item(TEXT.get("bench.again"), () -> desk.startFrom(task.start(language()))));
        if (offersModel.getAsBoolean()) {
            items.add(Controls.item(TEXT.get("start.model"), this::showModel));
        }
        items.add(Controls.submenu(TEXT.get("start.earlier"), menus.earlier()));
        return items;
    }

    private List<MenuItem> viewItems() {
        List<MenuItem> items =
                new ArrayList<>(trial.pane.shown().map(RunView::viewItems).orElse(List.of()));
        items.add(Controls.check(TEXT.get("editor.plain"), desk.editor.plain().get(), desk.editor.plain()::set));
        return items;
    }

    private void escape() {
        if (desk.editor.isFocusWithin()) {
            desk.editor.leave();
        } else {
            hideRun();
        }
    }

    /** Gives the room back to the lesson's text. */
    public void hideRun() {
        if (showsRun.get()) {
            trial.pane.pause();
            requestFocus();
            showsRun.set(false);
        }
    }

    private Language language() {
        return desk.code().get().language();
    }
}
