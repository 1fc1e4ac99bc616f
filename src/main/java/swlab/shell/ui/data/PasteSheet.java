package swlab.shell.ui.data;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.csv.CsvSource;
import swlab.feature.data.Rolling;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;

/** One form for an exercise or a pasted table: the data, what to compute, and the user's own output. */
final class PasteSheet extends VBox {
    private static final Messages TEXT = Messages.of(PasteSheet.class);

    private final ListArea data = new ListArea("paste-data", TEXT.get("paste.data"), "[1,3,-1,-3,5,3,6,7]", 5);
    private final TextField window = Controls.field("paste-window", TEXT.get("window.help"), "3, 30s");
    private final ListArea output = new ListArea("paste-output", TEXT.get("list"), "[3,3,5,5,6,7]", 2);
    private final Label problem = Controls.text("", "bad");
    private final MenuButton menu;
    private LabAggregation<?> aggregation;
    private Runnable close = () -> {};

    private PasteSheet(Rolling rolling, Consumer<Request> done) {
        getStyleClass().addAll("column", "data-sheet");
        Controls.addStyles(this, PasteSheet.class, "data.css");
        aggregation = rolling.aggregation();
        menu = Controls.menu("paste-aggregation", aggregation.title(), this::aggregations);
        window.setText(rolling.window().text());
        window.setPrefColumnCount(4);
        data.content().addListener((unused, old, text) -> {
            PastedText pasted = PastedText.of(text);
            window.setText(pasted.window().isEmpty() ? window.getText() : pasted.window());
            output.fill(pasted.output().isEmpty() ? output.content().get() : pasted.output());
        });
        Button show = Controls.primary("paste-show", TEXT.get("paste.show"), () -> submit(done));
        window.setOnAction(event -> show.fire());
        show.disableProperty().bind(data.content().isEmpty());
        problem.setId("paste-problem");
        Controls.showWhen(problem, problem.textProperty().isNotEmpty());
        getChildren()
                .addAll(
                        Controls.text(TEXT.get("paste.data")),
                        data,
                        Controls.row(menu, new Label(TEXT.get("paste.window")), window),
                        Controls.text(TEXT.get("paste.output")),
                        output,
                        problem,
                        Controls.row(Controls.spacer(), show));
    }

    static void show(App app, Rolling rolling, Consumer<Request> done) {
        new PasteSheet(rolling, done).open(app);
    }

    /** Starts with what was pasted before, and keeps the choices that the form does not ask for. */
    static void edit(App app, Request pasted, Consumer<Request> done) {
        PasteSheet sheet = new PasteSheet(
                pasted.rolling(),
                edited -> done.accept(pasted.withSource(edited.source())
                        .withRolling(edited.rolling())
                        .withList(edited.list())));
        sheet.data.fill(pasted.pastedText());
        sheet.output.fill(pasted.list());
        sheet.open(app);
    }

    private void open(App app) {
        close = app.showSheet(TEXT.get("paste.title"), this);
        data.requestFocus();
    }

    static Request request(PastedText pasted, Rolling rolling) {
        return Request.of(CsvSource.of(TEXT.get("pasted"), pasted.data()), rolling)
                .withList(pasted.output());
    }

    private List<MenuItem> aggregations() {
        return ReadingControls.aggregations(aggregation, chosen -> {
            aggregation = chosen;
            menu.setText(chosen.title());
        });
    }

    private void submit(Consumer<Request> done) {
        try {
            Rolling rolling = Rolling.of(aggregation.id(), window.getText());
            close.run();
            done.accept(request(
                    new PastedText(
                            PastedText.of(data.content().get()).data(),
                            "",
                            output.content().get()),
                    rolling));
        } catch (BadInput complaint) {
            problem.setText(complaint.reason());
        }
    }
}
