package swlab.feature.bench;

import swlab.engine.lane.AlgorithmCatalogue;

/** One line of the table: an algorithm of the catalogue under its id, or the user's own Java under its file name. */
public record Contender(String id) {
    public boolean own() {
        return id.endsWith(OwnCode.ENDING);
    }

    /** Whether each of its evals goes through the whole window. */
    boolean scans() {
        return !own() && AlgorithmCatalogue.find(id).scansOnEval();
    }

    public String title() {
        return own() ? id : AlgorithmCatalogue.find(id).title();
    }
}
