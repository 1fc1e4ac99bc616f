package swlab.shell.ui.code;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import swlab.engine.text.Messages;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Scroller;
import swlab.shell.ui.kit.Settings;

/** The problem, the editor and the verdict on one side, and the run on the other. */
final class CodePage extends Scroller {
    private static final Messages TEXT = Messages.of(CodePage.class);

    /** Narrower than this, in ems, the run goes under the code, and the page scrolls. */
    private static final double SIDE_BY_SIDE = 56;

    private static final double CODE_SHARE = 0.46;

    private final Settings settings;
    private final Desk desk;
    private final CodeTrial trial;
    private final VBox left = new VBox();
    private final StackPane writing = Controls.growing(new StackPane());
    private final SplitPane halves = new SplitPane();
    private final VBox stacked = new VBox();

    CodePage(Settings settings, Desk desk, CodeTrial trial, Node errors) {
        this.settings = settings;
        this.desk = desk;
        this.trial = trial;
        setFitToWidth(true);
        setPrefHeight(0);
        fillLeft(errors);
        arrange();
        Controls.whileShown(this, this::arrange, widthProperty(), heightProperty(), settings.textScale());
        trial.verdict.accessibleTextProperty().addListener((property, old, now) -> reveal(trial.verdict));
        for (Region part : List.of(writing, trial.verdict, trial.pane)) {
            part.focusWithinProperty().addListener((property, old, now) -> {
                if (now) {
                    bringIntoView(part);
                }
            });
        }
    }

    /** Where the editor is. */
    Region writing() {
        return writing;
    }

    private void fillLeft(Node errors) {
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
        CodeFont.fit(writing, desk.editor.text(), settings);
        VBox card = Controls.styled(new VBox(trial.verdict), "verdict-holder");
        Controls.showWhen(card, trial.verdict.visibleProperty());
        VBox problem = Controls.styled(new VBox(statement, aim), "statement");
        left.setMinWidth(0);
        left.getChildren().addAll(problem, writing, errors, following, card);
    }

    private void arrange() {
        double em = settings.em();
        boolean narrow = getWidth() > 0 && getWidth() / em < SIDE_BY_SIDE;
        trial.pane.setMinHeight(narrow ? getHeight() : 0);
        trial.pane.setPrefHeight(0);
        writing.setMinHeight(narrow ? Math.max(9 * em, getHeight() * 0.7) : 6 * em);
        setFitToHeight(!narrow);
        if (narrow && !stacked.equals(getContent())) {
            halves.getItems().clear();
            stacked.getChildren().setAll(left, trial.pane);
            setContent(stacked);
        } else if (!narrow && !halves.equals(getContent())) {
            stacked.getChildren().clear();
            halves.getItems().setAll(left, trial.pane);
            halves.setDividerPositions(CODE_SHARE);
            setContent(halves);
        }
    }

    /** Scrolls just far enough, on a page that scrolls. */
    private void reveal(Region part) {
        applyCss();
        layout();
        bringIntoView(part);
    }
}
