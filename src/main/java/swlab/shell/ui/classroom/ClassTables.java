package swlab.shell.ui.classroom;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import swlab.engine.mistake.Mistake;
import swlab.engine.text.Messages;
import swlab.feature.classroom.grading.ClassSummary;
import swlab.feature.classroom.grading.ClassSummary.Misconception;
import swlab.feature.classroom.grading.ClassSummary.Tally;
import swlab.feature.classroom.grading.ExerciseResult.Standing;
import swlab.feature.classroom.grading.Grade;
import swlab.feature.classroom.grading.SetExercise;
import swlab.feature.lesson.Course;
import swlab.shell.ui.kit.Controls;
import swlab.shell.ui.kit.Tabs;

/** A graded class in three tabs. Under each table stands more about its chosen row. */
final class ClassTables extends VBox {
    private static final Messages TEXT = Messages.of(ClassTables.class);

    ClassTables(Course course, List<Grade> grades, ClassSummary summary, Consumer<Mistake> watch) {
        Map<String, Node> pages = new LinkedHashMap<>();
        pages.put("exercises", exercises(summary));
        pages.put("misconceptions", misconceptions(summary, watch));
        pages.put("students", students(SetExercise.all(course), grades));
        Tabs<String> tabs = new Tabs<>(name -> getChildren().set(1, pages.get(name)));
        pages.keySet().forEach(name -> tabs.add(name, "class-" + name, TEXT.get("tab." + name)));
        // Where nothing could be graded, the reasons are all there is to see.
        String first = summary.students() == 0 ? "students" : "exercises";
        tabs.mark(first);
        getStyleClass().add("column");
        getChildren().addAll(tabs, pages.get(first));
    }

    private static Node exercises(ClassSummary summary) {
        TableView<Tally> table = table("exercises", summary.hardestFirst());
        column(table, "exercise", 36, tally -> tally.exercise().title());
        barColumn(
                table,
                "class",
                28,
                summary.students(),
                tally -> Stream.of(Standing.values())
                        .map(standing -> Map.entry(standing.id(), tally.count(standing)))
                        .toList());
        column(table, "tried", 10, Tally::tried);
        column(table, "missed", 14, Tally::struggled);
        column(table, "never", 14, Tally::neverSolved);
        FlowPane legend = Controls.styled(Controls.flow(), "legend");
        for (Standing standing : Standing.values()) {
            legend.getChildren()
                    .add(new Label(standing.title(), Controls.styled(new Region(), "swatch", standing.id())));
        }
        return page(table, Controls.column(legend, Controls.text(TEXT.get("exercises.about"), "muted")));
    }

    private static Node misconceptions(ClassSummary summary, Consumer<Mistake> watch) {
        TableView<Misconception> table = table("misconceptions", summary.commonestFirst());
        column(table, "misconception", 42, Misconception::title);
        barColumn(table, "class", 16, summary.students(), each -> List.of(Map.entry("unsolved", each.students())));
        column(table, "students", 11, Misconception::students);
        column(table, "where", 31, Misconception::places);
        return withDetail(table, each -> {
            Mistake mistake = each.mistake();
            String shown = TEXT.get("shown", each.title(), each.students(), summary.students(), each.places());
            if (mistake == null) {
                return Controls.text(shown);
            }
            Button show = Controls.button("watch-mistake", TEXT.get("watch"), () -> watch.accept(mistake));
            show.setMinWidth(Region.USE_PREF_SIZE);
            return Controls.row(Controls.text(shown + " " + mistake.explanation()), Controls.spacer(), show);
        });
    }

    private static Node students(List<SetExercise> exercises, List<Grade> grades) {
        TableView<Grade> table = table("students", grades);
        column(table, "student", 28, grade -> grade.student().isEmpty() ? grade.file() : grade.student());
        barColumn(
                table,
                "work",
                22,
                exercises.size(),
                grade -> Stream.of(Standing.values())
                        .map(standing -> Map.entry(standing.id(), grade.count(standing)))
                        .toList());
        column(table, "solved", 10, grade -> grade.isGraded() ? grade.solved() : null);
        column(table, "first", 12, grade -> grade.isGraded() ? grade.count(Standing.FIRST_TRY) : null);
        column(table, "note", 28, grade -> String.join(" ", grade.notes()));
        return withDetail(table, grade -> Controls.text(describe(grade, exercises)));
    }

    private static String describe(Grade grade, List<SetExercise> exercises) {
        StringJoiner text = new StringJoiner("\n");
        text.add(grade.file() + ": "
                + (grade.isGraded() ? TEXT.get("score", grade.solved(), exercises.size()) + " " : "")
                + String.join(" ", grade.notes()));
        for (Standing standing : List.of(Standing.UNSOLVED, Standing.REVEALED, Standing.SOLVED)) {
            List<String> titles = exercises.stream()
                    .filter(exercise -> grade.result(exercise)
                            .filter(result -> result.standing() == standing)
                            .isPresent())
                    .map(SetExercise::title)
                    .toList();
            if (!titles.isEmpty()) {
                text.add(standing.title() + ": " + String.join(", ", titles));
            }
        }
        if (!grade.mistakes().isEmpty()) {
            text.add(TEXT.get("tab.misconceptions") + ": "
                    + grade.mistakes().stream().map(Mistake::title).collect(Collectors.joining("; ")));
        }
        return text.toString();
    }

    private static <T> Node withDetail(TableView<T> table, Function<T, Node> detail) {
        VBox below = new VBox();
        below.setId("class-detail");
        table.getSelectionModel()
                .selectedItemProperty()
                .addListener((unused, before, row) ->
                        below.getChildren().setAll(row == null ? List.of() : List.of(detail.apply(row))));
        table.getSelectionModel().selectFirst();
        return page(table, below);
    }

    private static Node page(TableView<?> table, Node below) {
        return Controls.column(table, Controls.styled(Controls.scrolling(below), "class-detail"));
    }

    private static <T> TableView<T> table(String name, List<T> rows) {
        TableView<T> table = new TableView<>(FXCollections.observableArrayList(rows));
        table.setId("table-" + name);
        table.setAccessibleText(TEXT.get("tab." + name));
        table.setPlaceholder(Controls.text(TEXT.get("empty." + name), "muted"));
        return Controls.styled(table, "class-table");
    }

    /** @param percent of the table's width */
    private static <T, V> TableColumn<T, V> column(
            TableView<T> table, String name, double percent, Function<T, ? extends @Nullable V> value) {
        TableColumn<T, V> column = new TableColumn<>(TEXT.get("column." + name));
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(value.apply(row.getValue())));
        column.prefWidthProperty().bind(table.widthProperty().multiply(0.955 * percent / 100));
        column.setReorderable(false);
        table.getColumns().add(column);
        return column;
    }

    /** @param parts each with the style that colours it, and its length out of the whole */
    private static <T> void barColumn(
            TableView<T> table,
            String name,
            double percent,
            int whole,
            Function<T, List<Map.Entry<String, Integer>>> parts) {
        TableColumn<T, List<Map.Entry<String, Integer>>> column = column(table, name, percent, parts);
        column.setSortable(false);
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable List<Map.Entry<String, Integer>> shown, boolean empty) {
                super.updateItem(shown, empty);
                HBox bar = Controls.styled(new HBox(), "share-bar");
                for (Map.Entry<String, Integer> part :
                        requireNonNullElse(shown, List.<Map.Entry<String, Integer>>of())) {
                    Region piece = Controls.styled(new Region(), part.getKey());
                    piece.prefWidthProperty()
                            .bind(column.widthProperty().multiply(0.88 * part.getValue() / Math.max(1, whole)));
                    bar.getChildren().add(piece);
                }
                setGraphic(empty ? null : bar);
            }
        });
    }
}
