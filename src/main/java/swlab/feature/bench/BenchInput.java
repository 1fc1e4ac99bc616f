package swlab.feature.bench;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import swlab.engine.input.InputShape;
import swlab.engine.lane.Algorithm;
import swlab.engine.lane.AlgorithmCatalogue;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioWriter;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.engine.text.Spelling;
import swlab.feature.csv.CsvOptions;
import swlab.feature.csv.CsvSource;
import swlab.feature.csv.Setting;

/**
 * Where the values of a comparison come from: a generator, a scenario or a data file.
 *
 * @param id a generator's id as on the command line, or {@link #DATA} or {@link #SCENARIO}
 * @param name the file as the user named it; empty for a generator and for the playground's scenario
 * @param content a scenario's text, or the place of a data file
 * @param answers how to read a data file, by the names of {@link Setting}
 * @param version a data file's size and time of change, so that stored times are not shown for other data
 */
public record BenchInput(String id, String name, String content, Map<String, String> answers, String version) {
    public static final String DATA = "data";
    public static final String SCENARIO = "scenario";
    public static final String BURSTS = "bursts";

    /** Each algorithm gets the input that is worst for it. After an algorithm's id and a hyphen, all get that one's. */
    public static final String WORST = "worst";

    private static final Messages TEXT = Messages.of(BenchInput.class);

    public BenchInput {
        answers = Collections.unmodifiableMap(new TreeMap<>(answers));
    }

    /** The ids of the generators, with a worst case for each of some algorithms. */
    public static List<String> generators(List<Algorithm> targets) {
        return Stream.of(
                        Stream.of(InputShape.values()).map(InputShape::id),
                        Stream.of(BURSTS, WORST),
                        targets.stream().map(target -> target.id() + "-" + WORST))
                .flatMap(ids -> ids)
                .toList();
    }

    public static BenchInput generated(String typed) {
        String id = typed.strip().toLowerCase(Locale.ROOT);
        List<String> ids = generators(AlgorithmCatalogue.all());
        if (!ids.contains(id)) {
            throw new BadInput(TEXT.get("unknown.input", BadInput.quote(typed), Spelling.advice(typed, ids)));
        }
        return new BenchInput(id, "", "", Map.of(), "");
    }

    public static BenchInput of(Scenario scenario, String name) {
        return new BenchInput(SCENARIO, name, ScenarioWriter.write(scenario), Map.of(), "");
    }

    public static BenchInput of(Path file, String name, CsvOptions options) {
        Map<String, String> answers = new HashMap<>();
        options.answers().forEach((setting, answer) -> answers.put(setting.name(), answer));
        String version = file.toFile().length() + "@" + file.toFile().lastModified();
        return new BenchInput(DATA, name, file.toAbsolutePath().toString(), answers, version);
    }

    /** The same data file as it is now, read in another way. */
    public BenchInput with(CsvOptions options) {
        return of(Path.of(content), name, options);
    }

    public boolean is(String wanted) {
        return id.equals(wanted);
    }

    public boolean generated() {
        return !is(DATA) && !is(SCENARIO);
    }

    public String title() {
        InputShape shape = shape();
        if (shape != null) {
            return shape.title();
        }
        if (!name.isEmpty()) {
            return name.replaceFirst(".*[/\\\\]", "");
        }
        return id.endsWith("-" + WORST) ? TEXT.get("input.worstFor", target().title()) : TEXT.get("input." + id);
    }

    public CsvOptions options() {
        Map<Setting, String> settings = new HashMap<>();
        answers.forEach((setting, answer) -> settings.put(Setting.valueOf(setting), answer));
        return new CsvOptions(settings);
    }

    CsvSource source() {
        CsvSource file = CsvSource.of(Path.of(content));
        return new CsvSource(name, file.file(), file.size(), file.opener());
    }

    @Nullable
    InputShape shape() {
        return Stream.of(InputShape.values())
                .filter(shape -> is(shape.id()))
                .findFirst()
                .orElse(null);
    }

    /** The algorithm whose worst case this is. */
    Algorithm target() {
        return AlgorithmCatalogue.find(id.substring(0, id.length() - WORST.length() - 1));
    }
}
