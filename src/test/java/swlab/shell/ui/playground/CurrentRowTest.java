package swlab.shell.ui.playground;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.TableCell;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import swlab.engine.playback.Position;
import swlab.shell.ui.Driver;
import swlab.shell.ui.player.Player;
import swlab.shell.ui.player.Workspace;

/** A list that follows the player shows its current row whole, also when it is first opened in the middle of a run. */
@Tag("window")
class CurrentRowTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(ints = {2, 57, 200})
    void isInViewInTheTableAndTheLedger(int first) {
        try (Driver app = Driver.open(home)) {
            Workspace workspace =
                    app.scenario("algorithms running\ngenerate prices 200").workspace();
            for (List<String> clicks : List.of(List.of("#panel-table"), List.of("#panel-error", "#detail-bits"))) {
                app.run(() -> workspace.player().seek(Position.after(first)));
                clicks.forEach(app::click);
                for (int operation : List.of(first, 1, 120, 199, 200)) {
                    app.run(() -> workspace.player().seek(Position.after(operation)));
                    assertThat(app.get(() -> rowsInView(app)))
                            .as("%s at operation %d", clicks, operation)
                            .isEqualTo(1);
                }
            }
        }
    }

    /** JavaFX throws if a table's selection changes again while it handles a click. */
    @ParameterizedTest
    @CsvSource({"'#panel-table', 2, 1", "'#panel-table', 4, 1", "'#panel-error #detail-bits', 4, 2"})
    void aRowClickedDuringAGlideIsWhereThePlayerGoes(String clicks, int glideEnd, int secondRow) {
        try (Driver app = Driver.open(home)) {
            Player player = app.scenario("algorithms running\nwindow 3\npush 0.1 0.2 0.3 0.4 0.5")
                    .workspace()
                    .player();
            Stream.of(clicks.split(" ")).forEach(app::click);
            app.run(() -> {
                player.toEnd();
                player.toStart();
                app.shell().settings().reducedMotion().set(false);
                player.speed().set(1e-6);
                player.glideTo(Position.after(glideEnd));
            });
            assertThat(app.get(() -> player.frame().get().position())).isLessThan(Position.after(1));

            Node row = app.get(() -> rows(app).lookupAll(".indexed-cell").stream()
                    .filter(cell -> cell instanceof IndexedCell<?> indexed
                            && !(cell instanceof TableCell<?, ?>)
                            && indexed.isVisible()
                            && indexed.getIndex() == 1)
                    .findFirst()
                    .orElseThrow());
            app.clickOn(row);
            app.settle().assertNoFault();
            assertThat(app.get(() -> player.frame().get().position())).isEqualTo(Position.after(secondRow));
            assertThat(app.get(((IndexedCell<?>) row)::isSelected)).isTrue();
        }
    }

    private static Node rows(Driver app) {
        return app.lookup("#side-panel .virtual-flow .clipped-container").query();
    }

    private static long rowsInView(Driver app) {
        Node rows = rows(app);
        Bounds view = rows.localToScene(rows.getLayoutBounds());
        return rows.lookupAll(".indexed-cell").stream()
                .filter(row -> row.isVisible() && ((IndexedCell<?>) row).isSelected())
                .map(row -> row.localToScene(row.getLayoutBounds()))
                .filter(row -> row.getMinY() > view.getMinY() - 1 && row.getMaxY() < view.getMaxY() + 1)
                .count();
    }
}
