package swlab.shell.ui.code;

import java.nio.file.Path;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.Messages;
import swlab.feature.code.Submission;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.Problems;
import swlab.feature.code.problem.ShuffledLines;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Settings;

/** The code that is being worked on: its problem and language, and where it came from. Nothing here loses a draft. */
final class Desk {
    private static final Messages TEXT = Messages.of(Desk.class);
    private static final Duration SAVE_AFTER = Duration.millis(600);

    /** An exercise of a lesson decides whether lines are typed or put in order. In Your code, the user does. */
    enum Use {
        FREE,
        TYPING_EXERCISE,
        ORDERING_EXERCISE
    }

    final CodeEditor editor;
    final LineOrder order = new LineOrder();

    private final App app;
    private final Settings settings;
    private final Drafts drafts;
    private final Use use;
    private final ObjectProperty<Submission> code = new SimpleObjectProperty<>();
    private final BooleanProperty ordering = new SimpleBooleanProperty();
    private final StringProperty fileName = new SimpleStringProperty("");
    private final PauseTransition saving = new PauseTransition(SAVE_AFTER);
    private Runnable onFileSaved = () -> {};
    private @Nullable FollowedFile file;
    private boolean unsaved;

    Desk(App app) {
        this(
                app,
                new Drafts(app.storage(), app::complain),
                usualProblem(app.settings()),
                usualLanguage(app.settings()),
                Use.FREE);
    }

    Desk(App app, Drafts drafts, Problem problem, Language language, Use use) {
        this.app = app;
        this.settings = app.settings();
        this.drafts = drafts;
        this.use = use;
        this.editor = new CodeEditor(settings);
        show(problem, language);
        editor.text().addListener((property, old, now) -> edited(now));
        order.text().addListener((property, old, now) -> editor.replace(now));
        saving.setOnFinished(event -> save());
    }

    static Language usualLanguage(Settings settings) {
        return settings.recall("code.language").equals(Language.PYTHON.title()) ? Language.PYTHON : Language.JAVA;
    }

    private static Problem usualProblem(Settings settings) {
        return Problems.all().stream()
                .filter(each -> each.id().equals(settings.recall("code.problem")))
                .findFirst()
                .orElse(Problems.all().get(0));
    }

    void takeFocus() {
        if (ordering.get()) {
            order.takeFocus();
        } else {
            editor.goTo(0);
        }
    }

    ReadOnlyObjectProperty<Submission> code() {
        return code;
    }

    /** Whether the lines are being put in order, and not typed. */
    ReadOnlyBooleanProperty ordering() {
        return ordering;
    }

    /** Of the file that is being followed; empty if there is none. */
    ReadOnlyStringProperty fileName() {
        return fileName;
    }

    void onFileSaved(Runnable handler) {
        onFileSaved = handler;
    }

    /** A file that is being followed comes along, because it was opened before its problem was chosen. */
    void choose(Problem problem) {
        Submission before = code.get();
        show(problem, before.language());
        if (file != null) {
            replace(before.source());
        }
    }

    void choose(Language language) {
        if (language != code.get().language()) {
            stopFollowing();
            show(code.get().problem(), language);
            settings.remember("code.language", language.title());
        }
    }

    /** Puts other code in the editor, and keeps the draft that was there among the earlier ones. */
    void startFrom(Submission start) {
        stopFollowing();
        show(start.problem(), start.language());
        replace(start.source());
    }

    void startFrom(String source) {
        startFrom(new Submission(code.get().problem(), code.get().language(), source));
    }

    void startFromShuffled() {
        startFrom(ShuffledLines.of(
                code.get().problem().source(code.get().language(), Problem.Starter.MODEL), app.random()));
        setOrdering(true);
    }

    void setOrdering(boolean wanted) {
        boolean value = use == Use.FREE ? wanted : use == Use.ORDERING_EXERCISE;
        if (use == Use.FREE) {
            settings.remember(orderingKey(), value ? "true" : "");
        }
        if (value) {
            order.load(code.get().source());
        }
        ordering.set(value);
    }

    List<Drafts.Earlier> earlier() {
        return drafts.earlier(code.get().problem(), code.get().language());
    }

    /** Throws BadInput if it cannot be read. */
    void follow(Path path) {
        FollowedFile opened = new FollowedFile(path);
        String name = opened.name().replaceFirst("(?i)\\.txt$", "");
        startFrom(new Submission(code.get().problem(), Language.of(name, opened.source()), opened.source()));
        file = opened;
        fileName.set(opened.name());
        opened.follow(saved -> {
            if (code.get().source().equals(opened.source())) {
                editor.replace(saved);
            } else {
                replace(saved);
            }
            onFileSaved.run();
        });
    }

    void stopFollowing() {
        if (file != null) {
            file.stop();
        }
        file = null;
        fileName.set("");
    }

    void save() {
        saving.stop();
        if (unsaved) {
            unsaved = false;
            drafts.keep(code.get());
        }
    }

    private void show(Problem problem, Language language) {
        if (code.get() != null
                && code.get().problem().equals(problem)
                && code.get().language() == language) {
            return;
        }
        save();
        code.set(new Submission(problem, language, drafts.draft(problem, language)));
        editor.load(code.get().source(), language);
        setOrdering(!settings.recall(orderingKey()).isEmpty());
        if (use == Use.FREE) {
            settings.remember("code.problem", problem.id());
            settings.remember("code.language", language.title());
        }
    }

    private void replace(String source) {
        Submission old = code.get();
        if (!source.equals(old.source()) && drafts.setAside(old)) {
            app.tell(TEXT.get("draftKept"), new App.Offer(TEXT.get("bringBack"), () -> startFrom(old)));
        }
        editor.replace(source);
        setOrdering(false);
        save();
    }

    private void edited(String source) {
        if (!source.equals(code.get().source())) {
            code.set(new Submission(code.get().problem(), code.get().language(), source));
            unsaved = true;
            // Not from the start, so that steady typing is saved too.
            saving.play();
        }
    }

    private String orderingKey() {
        return "code.ordering." + code.get().problem().id()
                + code.get().language().extension();
    }
}
