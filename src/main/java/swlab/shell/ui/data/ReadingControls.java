package swlab.shell.ui.data;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import swlab.engine.aggregation.AggregationCatalogue;
import swlab.engine.aggregation.LabAggregation;
import swlab.engine.value.NumberType;
import swlab.feature.csv.Column;
import swlab.feature.csv.Setting;
import swlab.shell.ui.kit.Controls;

/** Menus and fields that more than one part of the screen offers. */
final class ReadingControls {
    private static final int LONGEST_NAME = 26;

    private ReadingControls() {}

    static List<MenuItem> aggregations(LabAggregation<?> current, Consumer<LabAggregation<?>> chosen) {
        return AggregationCatalogue.all(NumberType.DOUBLE).stream()
                .map(each -> Controls.choice(each.title(), each.id().equals(current.id()), () -> chosen.accept(each)))
                .toList();
    }

    /** Makes a menu of the file's columns, from which one is chosen for a setting. */
    static List<MenuItem> columns(DataModel model, Setting setting) {
        DataModel.Outcome outcome = model.outcome.get();
        Column current = model.column(setting);
        return (outcome == null ? List.<Column>of() : outcome.reading().columns())
                .stream()
                        .filter(column -> setting == Setting.VALUE || !column.equals(model.column(Setting.VALUE)))
                        .map(column -> Controls.choice(
                                brief(column.title()), column.equals(current), () -> model.choose(setting, column)))
                        .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Hands over its text at Enter, or when the focus leaves after an edit. */
    static TextField field(String id, String meaning, String prompt, int columns, Consumer<String> entered) {
        TextField field = Controls.field(id, meaning, prompt);
        field.setPrefColumnCount(columns);
        Runnable commit = () -> {
            field.setUserData(field.getText());
            entered.accept(field.getText().strip());
        };
        field.setOnAction(event -> commit.run());
        field.focusedProperty().addListener((unused, was, focused) -> {
            if (focused) {
                field.setUserData(field.getText());
            } else if (!field.getText().equals(field.getUserData())) {
                commit.run();
            }
        });
        return field;
    }

    /** Sets a field's text without it counting as an edit. */
    static void fill(TextField field, String text) {
        field.setUserData(text);
        if (!text.equals(field.getText())) {
            field.setText(text);
        }
    }

    static String brief(String name) {
        return name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME - 1) + "…" : name;
    }
}
