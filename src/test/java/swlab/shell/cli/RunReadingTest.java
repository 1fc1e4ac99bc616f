package swlab.shell.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static swlab.shell.cli.RunCasesTest.results;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import swlab.engine.text.Resources;

/** What could change a result is settled by the file or asked, and every answer that is offered works. */
class RunReadingTest {
    private static final Path SHARED = Path.of("../shared/cases/files.json");
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    /** The file explains its own format. */
    @TestFactory
    Stream<DynamicTest> ownCases() {
        return Stream.of(Resources.text(RunReadingTest.class, "reading.txt").split("\n\n"))
                .filter(block -> !block.startsWith("#"))
                .map(block -> block.lines().toList())
                .map(lines -> dynamicTest(lines.get(0), () -> verify(lines)));
    }

    @TestFactory
    Stream<DynamicTest> sharedCases() throws IOException {
        assumeTrue(Files.exists(SHARED));
        return JSON.std.listFrom(SHARED.toFile()).stream()
                .map(item -> (Map<?, ?>) item)
                .map(item -> dynamicTest(String.valueOf(item.get("id")), () -> verify(item)));
    }

    @Test
    void onlyAFileThatIsNotAsciiGetsAByteOrderMark(@TempDir Path folder) throws IOException {
        Path out = folder.resolve("out.csv");
        List<String> flags = List.of("--agg", "sum", "--window", "1", "--by", "city", "--out", out.toString());
        String ascii = "city,v\n" + "Bonn,1\n".repeat(20_000);
        run(ascii, flags);
        assertThat(Files.readString(out)).startsWith("city,v,");
        run(ascii + "Köln,2\n", flags);
        assertThat(Files.readString(out)).startsWith("\uFEFFcity,v,").endsWith("Bonn,1,1\nKöln,2,2\n");
        assertThat(folder.toFile().list()).containsExactly("out.csv");
    }

    @Test
    void formulasComeFromAScenario(@TempDir Path folder) throws IOException {
        Path squares = Files.writeString(
                folder.resolve("a.swl"), "formula empty 0\nformula unit x * x\nformula combine a + b\n");
        Path lawless = Files.writeString(
                folder.resolve("b.swl"), "formula empty 0\nformula unit x\nformula combine 10 * a + b\n");
        String csv = "v\n1\n2\n3\n4\n5\n";
        assertThat(results(run(csv, List.of("--formula", squares.toString(), "--window", "2"))))
                .containsExactly("1", "5", "13", "25", "41");
        assertThat(results(run(csv, List.of("--formula", lawless.toString(), "--window", "3"))))
                .containsExactly("1", "12", "123", "234", "345");
        assertThat(run(csv, List.of("--window", "2")).err()).contains("--agg", "--formula");
    }

    @Test
    void aLongIntegerBeyondTheSampleIsAskedAbout() {
        String csv = "n\n" + "1\n".repeat(1500) + "9007199254740993\n";
        List<String> flags = words("--agg sum --window 2");
        Cli asked = run(csv, flags);
        assertThat(asked.err()).startsWith("<stdin>:1502:");
        assertThat(results(run(csv, with(flags, offered(asked).get(0))))).endsWith("9007199254740994");
    }

    @Test
    void aTableMayStartBelowTheSample() {
        String csv = "t,hourly\n" + "1,1\n".repeat(1500) + "\nt,daily\n1,5\n2,6\n";
        assertThat(results(run(csv, words("--agg sum --window 2 --value daily"))))
                .containsExactly("5", "11");
        assertThat(results(run(csv, words("--agg sum --window 2 --value hourly"))))
                .hasSize(1500);
    }

    private static void verify(List<String> lines) {
        String csv = lines.get(1).replace("¶", "\n") + "\n";
        List<String> flags = words(lines.get(2));
        Cli first = run(csv, flags);
        List<String> outcomes = lines.subList(3, lines.size());
        if (!outcomes.get(0).startsWith("--")) {
            expect(first, outcomes.get(0));
            return;
        }
        assertThat(offered(first)).as(first.err()).hasSameSizeAs(outcomes);
        for (int i = 0; i < outcomes.size(); i++) {
            String[] outcome = outcomes.get(i).split(" → ", 2);
            assertThat(offered(first).get(i)).isEqualTo(words(outcome[0]));
            expect(run(csv, with(flags, offered(first).get(i))), outcome[1]);
        }
    }

    private static void expect(Cli run, String outcome) {
        if (outcome.startsWith("stops")) {
            assertThat(run.status()).as(run.out()).isEqualTo(2);
            assertThat(run.err()).containsPattern(outcome.substring("stops ".length()));
            assertThat(offered(run).isEmpty()).isEqualTo(!outcome.contains("--"));
        } else {
            assertThat(String.join(" ", results(run))).isEqualTo(outcome.replace("_", ""));
        }
    }

    private static void verify(Map<?, ?> item) {
        Cli run = run(String.valueOf(item.get("text")), texts(item.get("args")));
        if (item.containsKey("says")) {
            assertThat(run.err()).containsPattern("(?i)" + item.get("says"));
            assertThat(run.status()).isEqualTo(1);
        } else if (item.containsKey("exit")) {
            assertThat(run.status()).as(run.err()).isEqualTo(item.get("exit"));
        } else if (item.containsKey("or_ask") && (run.status() == 2 || !item.containsKey("results"))) {
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains(String.valueOf(item.get("or_ask")));
        } else {
            assertThat(results(run)).isEqualTo(texts(item.get(item.containsKey("digits") ? "digits" : "results")));
        }
    }

    /** The answers in a question, each as the arguments to add. The machine's own zone may be among them, and is left out. */
    private static List<List<String>> offered(Cli run) {
        List<List<String>> answers = new ArrayList<>();
        int at = run.err().lastIndexOf(" Give --");
        String flag = "";
        for (String answer :
                at < 0 ? new String[0] : run.err().substring(at + 6).strip().split(" \\| ")) {
            List<String> words = words(answer.replaceFirst(" \\(.*\\)$", ""));
            flag = words.get(0).startsWith("--") ? words.get(0) : flag;
            answers.add(words.get(0).startsWith("--") ? words : with(List.of(flag), words));
        }
        String here = ZoneId.systemDefault().getId();
        if (answers.size() > 2 && answers.get(0).contains(here)) {
            answers.remove(0);
        }
        return answers;
    }

    private static Cli run(String csv, List<String> flags) {
        return Cli.withInput(csv, with(List.of("run", "-"), flags).toArray(String[]::new));
    }

    /** An answer replaces what was given for the same flag. */
    private static List<String> with(List<String> flags, List<String> answer) {
        List<String> all = new ArrayList<>(flags);
        int at = all.indexOf(answer.get(0));
        if (at >= 0) {
            all.subList(at, at + 2).clear();
        }
        all.addAll(answer);
        return all;
    }

    private static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(line); word.find(); ) {
            words.add(word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3));
        }
        return words;
    }

    private static List<String> texts(@Nullable Object list) {
        return list instanceof List<?> items
                ? items.stream().map(String::valueOf).toList()
                : List.of();
    }
}
