package swlab.shell.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.KeyCode;
import swlab.feature.code.Submission;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problem;
import swlab.feature.code.problem.Problems;
import swlab.shell.ui.formula.FitTable;
import swlab.shell.ui.formula.FormulaDialog;
import swlab.shell.ui.player.Workspace;

/** Visits every screen, panel and sheet of the app. */
final class Tour {
    private Tour() {}

    /** Tells the visitor the name of each stop. */
    static void take(Driver app, Consumer<String> visitor) {
        app.keys(KeyCode.SHORTCUT, KeyCode.DIGIT1)
                .scenario("algorithms running two-stack\nwindow 3\npush 0.1 0.3 0.9 0 0 0")
                .keys(KeyCode.END);
        if (app.get(() -> app.scene().lookup("#side-panel")) == null) {
            app.keys(KeyCode.C);
        }
        for (String id : List.of(
                "panel-table",
                "panel-cost",
                "panel-error",
                "panel-code",
                "tab-lessons",
                "tab-data",
                "tab-compare",
                "tab-playground")) {
            app.run(() -> ((ButtonBase) app.scene().lookup("#" + id)).fire());
            visitor.accept(id);
        }
        visitYourCode(app, visitor);
        visitCodeInLessons(app, visitor);
        Workspace workspace = app.workspace();
        Map<String, Runnable> sheets = new LinkedHashMap<>();
        sheets.put("formula", () -> app.run(() -> FormulaDialog.show(app.shell(), workspace)));
        sheets.put("fit", () -> app.run(() -> FitTable.show(app.shell(), workspace)));
        sheets.put("keys", () -> app.keys(KeyCode.F1));
        sheets.put("script", () -> app.keys(KeyCode.SHORTCUT, KeyCode.E));
        sheets.put("present", () -> app.keys(KeyCode.F5).keys(KeyCode.C));
        sheets.forEach((name, opening) -> {
            opening.run();
            visitor.accept(name);
            app.keys(KeyCode.ESCAPE);
        });
    }

    /** Before a run, and at the step where a solution goes wrong. It ends on the playground. */
    private static void visitYourCode(Driver app, Consumer<String> visitor) {
        app.run(() ->
                app.shell().editCode(Submission.starter(Problems.all().get(0), Language.JAVA, Problem.Starter.BUG)));
        visitor.accept("tab-code");
        app.keys(KeyCode.SHORTCUT, KeyCode.ENTER).keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.ENTER);
        visitor.accept("code-run");
        app.keys(KeyCode.SHORTCUT, KeyCode.DIGIT1);
    }

    /** A running program, shuffled lines and an editor, each beside a lesson's text. It ends on the playground. */
    private static void visitCodeInLessons(Driver app, Consumer<String> visitor) {
        app.run(() -> app.shell().openLesson("03-two-stacks"));
        visitor.accept("lesson-program");
        app.keys(KeyCode.PAGE_DOWN).keys(KeyCode.PAGE_DOWN);
        visitor.accept("lesson-order");
        app.run(() -> ((ButtonBase) app.scene().lookup("#next-page")).fire());
        visitor.accept("lesson-fix");
        app.run(() -> ((ButtonBase) app.scene().lookup("#page-1")).fire());
        app.run(() -> ((ButtonBase) app.scene().lookup("#to-course")).fire());
        app.keys(KeyCode.SHORTCUT, KeyCode.DIGIT1);
    }

    /** The nodes that can be seen and used. */
    static Stream<Node> live(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(node),
                node instanceof Parent parent
                        ? parent.getChildrenUnmodifiable().stream().flatMap(Tour::live)
                        : Stream.empty());
    }
}
