package swlab.shell.ui.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.scenario.ScenarioWriter;
import swlab.shell.ui.Driver;
import swlab.shell.ui.player.Workspace;

/** On the screen a question has buttons and names no flag. */
@Tag("window")
class ReadingQuestionsTest {
    @Test
    void answersLeadToOneWindowForEachHostInItsZone(@TempDir Path home) throws IOException {
        String csv = """
                time,host,v
                2025-10-26 01:30,Köln,1
                2025-10-26 02:30,Köln,2
                2025-10-26 02:00,Köln,4
                2025-10-26 03:00,Köln,-9999
                2025-10-26 01:00,Bonn,10
                2025-10-26 01:30,Bonn,20
                """;
        try (Driver app = Driver.open(home, 1024, 768)) {
            app.willChoose(Files.writeString(home.resolve("hosts.csv"), csv));
            app.click("#tab-data").click("#data-open");
            app.choose("#data-aggregation", "Sum");
            app.click("#data-window").keys(KeyCode.SHORTCUT, KeyCode.A).write("1h");
            app.keys(KeyCode.ENTER);
            answer(app, "Europe/Berlin");
            answer(app, "It marks a missing value");
            answer(app, "Keep one window for each host");
            assertThat(results(app)).containsExactly("1", "2", "6", "", "10", "30");

            Path out = home.resolve("out.csv");
            app.willChoose(out);
            app.click("#data-export")
                    .until(() -> Files.exists(out) && Files.readString(out).startsWith("\uFEFF"));
            assertThat(Files.readString(out)).endsWith("2025-10-26T01:30:00,Bonn,20,30\n");

            ResultsTable table = app.get(() -> app.lookup("#data-results").query());
            assertThat(app.get(() -> table.getColumns().get(1).getText())).isEqualTo("time (UTC)");
            app.run(() -> table.getSelectionModel().selectLast())
                    .run(table::requestFocus)
                    .keys(KeyCode.ENTER);
            app.until(() -> app.lookup("#data-results").tryQuery().isEmpty());
            Workspace workspace = app.workspace();
            assertThat(app.get(() -> ScenarioWriter.write(workspace.scenario())))
                    .contains("push 10@0s 20@30m");
        }
    }

    @Test
    void theMenusSortAndGroup(@TempDir Path home) throws IOException {
        String csv = "time,host,v\n2025-03-01,A,1\n2025-03-03,A,5\n2025-03-02,B,3\n2025-03-04,B,7\n";
        try (Driver app = Driver.open(home)) {
            app.willChoose(Files.writeString(home.resolve("late.csv"), csv));
            app.click("#tab-data").click("#data-open").choose("#data-time", "Sort the rows by time");
            assertThat(results(app)).containsExactly("1", "2", "3", "4");
            app.choose("#data-by", "One window for each host");
            assertThat(results(app)).containsExactly("1", "3", "3", "5");
        }
    }

    private static void answer(Driver app, String button) {
        String words = app.get(() -> app.lookup("#data-problem").query().lookupAll("*").stream()
                .map(node -> node instanceof Labeled text ? text.getText() : "")
                .collect(Collectors.joining("\n")));
        assertThat(words).contains(button).doesNotContain("--");
        app.click(button);
    }

    private static List<String> results(Driver app) {
        return app.get(() -> {
            ResultsTable table = app.lookup("#data-results").query();
            return IntStream.range(0, table.getItems().size())
                    .mapToObj(row -> String.valueOf(table.getColumns()
                            .get(table.getColumns().size() - 1)
                            .getCellData(row)))
                    .toList();
        });
    }
}
