from urlconform.judge import judge
from urlconform.model import Case, Reply
from urlconform.naming import PATIENCE, name_causes


def test_a_fruitless_search_thins_out_and_resumes():
    case = Case("", "url_encode", {"text": "a/b"}, "a%2Fb")
    answers = ["nonsense"] * (PATIENCE + 1) + ["a/b"] * 200
    results = [judge(case, Reply(1, answer)) for answer in answers]
    name_causes(results)
    explained = [result.cause.explained for result in results]
    assert explained.index(True) == PATIENCE + 100
    assert all(explained[PATIENCE + 100 :])
    assert len({id(result.cause) for result in results}) <= 3
