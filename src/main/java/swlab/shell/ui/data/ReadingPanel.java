package swlab.shell.ui.data;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.text.Messages;
import swlab.feature.csv.Findings;
import swlab.feature.csv.Setting;
import swlab.shell.ui.kit.App;
import swlab.shell.ui.kit.Controls;

/** What was guessed about the file, each guess with a way to overrule it, and what was skipped or converted. */
final class ReadingPanel extends VBox {
    private static final Messages TEXT = Messages.of(ReadingPanel.class);

    private final App app;
    private final DataModel model;
    private final GridPane grid = Controls.styled(new GridPane(), "data-form");
    private final VBox remarks = Controls.column();
    private final List<Runnable> updates = new ArrayList<>();

    ReadingPanel(App app, DataModel model) {
        this.app = app;
        this.model = model;
        getStyleClass().addAll("column", "data-panel");
        remarks.setId("data-remarks");
        for (Setting setting : EnumSet.range(Setting.ENCODING, Setting.REPEATED_HOUR)) {
            Control control = setting.choices().isEmpty() ? field(setting) : menu(setting);
            control.setMinWidth(0);
            control.setMaxWidth(Double.MAX_VALUE);
            GridPane.setHgrow(control, Priority.ALWAYS);
            Label label = Controls.text(setting.title(), "data-label");
            label.setLabelFor(control);
            updates.add(() -> label.setText(
                    guess(setting, "").isEmpty() ? setting.title() : TEXT.get("guessed", setting.title())));
            grid.addRow(grid.getRowCount(), label, control);
        }
        getChildren().addAll(grid, remarks);
        model.outcome.addListener((unused, old, next) -> {
            updates.forEach(Runnable::run);
            Findings findings = requireNonNull(next).reading().findings();
            remarks.getChildren()
                    .setAll(findings.remarks().stream().map(Controls::text).toList());
        });
    }

    private MenuButton menu(Setting setting) {
        MenuButton menu = Controls.menu(
                id(setting),
                "",
                () -> Stream.concat(
                                Stream.of(Controls.choice(
                                        TEXT.get("guess"), given(setting) == null, () -> set(setting, null))),
                                setting.choices().stream()
                                        .map(choice -> Controls.choice(
                                                setting.describe(choice),
                                                choice.equals(given(setting)),
                                                () -> set(setting, choice))))
                        .toList());
        updates.add(() -> {
            String given = given(setting);
            menu.setText(given == null ? guess(setting, TEXT.get("notNeeded")) : setting.describe(given));
        });
        return menu;
    }

    /** Repeated answers are typed with semicolons between them, since one may hold a comma or a space. */
    private TextField field(Setting setting) {
        TextField field = ReadingControls.field(
                id(setting),
                setting.title(),
                "",
                8,
                typed -> set(setting, typed.isEmpty() ? null : typed.replace(';', '\n')));
        updates.add(() -> {
            String given = Objects.requireNonNullElse(given(setting), "");
            ReadingControls.fill(
                    field, !setting.isRepeatable() && given.equals("0") ? "none" : given.replace('\n', ';'));
            String prompt = setting.flag().substring(2) + ".prompt";
            field.setPromptText(guess(setting, TEXT.get(TEXT.has(prompt) ? prompt : "guess")));
        });
        return field;
    }

    private String guess(Setting setting, String otherwise) {
        String guess = requireNonNull(model.outcome.get())
                .reading()
                .findings()
                .guesses()
                .get(setting);
        return guess == null ? otherwise : setting.describe(guess);
    }

    private @Nullable String given(Setting setting) {
        return model.request.get().options().get(setting);
    }

    private void set(Setting setting, @Nullable String answer) {
        app.attempt(() -> model.change(request -> request.with(setting, answer)));
    }

    private static String id(Setting setting) {
        return "data" + setting.flag().substring(1);
    }
}
