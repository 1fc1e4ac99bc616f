package swlab.feature.files;

import java.nio.file.Path;
import swlab.engine.scenario.Scenario;
import swlab.engine.scenario.ScenarioReader;

/** Reads a scenario from a file, which the engine itself may not touch. */
public final class ScenarioFile {
    private ScenarioFile() {}

    public static Scenario read(Path file) {
        return ScenarioReader.read(TextFile.read(file, ScenarioReader.MAX_MEGABYTES), file.toString());
    }
}
