package swlab.shell.ui.lessons;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import swlab.engine.text.Messages;
import swlab.feature.lesson.Seeds;
import swlab.feature.lesson.progress.Homework;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;

/** Takes the name that seeds a student's inputs, and writes the file that they hand in. */
final class HomeworkSheet extends VBox {
    private static final Messages TEXT = Messages.of(HomeworkSheet.class);

    private final App app;
    private final CourseNavigator study;
    private final TextField name = Controls.field("student", TEXT.get("homework.name"), TEXT.get("homework.name"));
    private final Label state = Controls.text("", "strong");
    private final Button export = Controls.primary("export-answers", TEXT.get("homework.export"), this::export);
    private Runnable close = () -> {};

    private HomeworkSheet(App app, CourseNavigator study) {
        this.app = app;
        this.study = study;
        getStyleClass().add("column");
        setPrefWidth(34 * app.settings().em());
        name.setText(study.notebook().student());
        name.setOnAction(event -> useName());
        name.textProperty().addListener((property, old, now) -> update());
        state.setId("homework-state");
        getChildren()
                .addAll(
                        Controls.text(TEXT.get("homework.first")),
                        Controls.row(
                                Controls.growing(name),
                                Controls.button("use-name", TEXT.get("homework.use"), this::useName)),
                        Controls.text(TEXT.get("homework.then")),
                        state,
                        export);
        update();
    }

    static void show(App app, CourseNavigator study) {
        HomeworkSheet sheet = new HomeworkSheet(app, study);
        sheet.close = app.showSheet(TEXT.get("homework"), sheet);
        sheet.name.requestFocus();
    }

    /** The sheet asks for a height before it has a width, and the text must be measured wrapped. */
    @Override
    protected double computePrefHeight(double width) {
        return super.computePrefHeight(width < 0 ? getPrefWidth() : width);
    }

    private void useName() {
        app.attempt(() -> {
            String chosen = name.getText().isBlank() ? "" : Homework.name(name.getText());
            String before = study.notebook().student();
            close.run();
            study.setStudent(chosen);
            String student = study.notebook().student();
            String news = student.isEmpty() ? TEXT.get("homework.nameless") : TEXT.get("homework.named", student);
            app.tell(
                    before.isEmpty() || before.equals(student) ? news : news + " " + TEXT.get("homework.left", before));
        });
    }

    /** Only the name in use has answers to export. */
    private void update() {
        String student = study.notebook().student();
        boolean ready = !student.isEmpty() && Seeds.key(student).equals(Seeds.key(name.getText()));
        state.setText(ready ? CourseView.summary(study) : TEXT.get("homework.noName"));
        export.setDisable(!ready);
    }

    private void export() {
        app.attempt(() -> {
            Homework homework = Homework.of(study.notebook(), study.course());
            app.files()
                    .save(TEXT.get("homework.kind"), homework.suggestedFileName())
                    .ifPresent(file -> {
                        homework.write(file);
                        close.run();
                        app.tell(TEXT.get("homework.written", file));
                    });
        });
    }
}
