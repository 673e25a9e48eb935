#include <algorithm>
#include <string>
#include <vector>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <gmock/gmock.h>

#include <lodestar/puzzles/graph/detail/reader.hpp>
#include <lodestar/puzzles/graph/dot.hpp>

#include "tests/support/random.hpp"

namespace lodestar::graph {
namespace {

using detail::Form;
using detail::looks_like_graph;
using detail::read_graph;
using detail::ReadOptions;
using testing::AllOf;
using testing::Contains;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

/// The sorted arcs, then what else the file gave, then each note after a bar. Or else the error.
std::string reading(const std::string& text, const ReadOptions& options = {}) {
  const absl::StatusOr<GraphFile> file = read_graph(Source("f", text), options);
  if (!file.ok()) return std::string(file.status().message());
  const Graph& graph = file->graph;
  std::vector<std::string> parts;
  for (NodeId node = 0; node < graph.size(); ++node) {
    for (const Graph::Arc& arc : graph.arcs(node)) {
      parts.push_back(absl::StrCat(graph.names()[node], ">", graph.names()[arc.node], "=",
                                   to_decimal({arc.cost, graph.cost_scale()})));
    }
  }
  std::ranges::sort(parts);
  if (file->start) parts.push_back("from " + *file->start);
  for (const std::string& goal : file->other_goals) parts.push_back("to " + goal);
  if (file->goal) parts.push_back("to " + *file->goal);
  for (NodeId node = 0; node < file->given.size(); ++node) {
    if (file->given[node])
      parts.push_back(
          absl::StrCat("h(", graph.names()[node], ")=", to_decimal(file->given[node]->value)));
  }
  for (const std::string& note : file->notes) parts.push_back("| " + note);
  return absl::StrJoin(parts, " ");
}

void expect_all(const std::string& expected, const std::vector<std::string>& texts,
                const ReadOptions& options = {}) {
  for (const std::string& text : texts) {
    EXPECT_EQ(reading(text, options), expected) << text;
    EXPECT_TRUE(looks_like_graph(Source("f", text), true)) << text;
  }
}

TEST(AnyGraph, EveryUndirectedFormGivesOneGraph) {
  expect_all(
      "A>B=1.5 B>A=1.5 B>C=2 C>B=2",
      {"graph { A -- B [cost=1.5]; B -- C [cost=2] }",
       "graph { edge [len=2, penwidth=3]; A -- B [len=1.5]; B -- C }",
       "A B {'weight': 1.5, 'name': 'High St'}\nB C {'weight': np.int64(2)}\n",
       "A,B,{'length': 1.5}\nB,C,{'length': 2}\n",
       R"({"directed": false, "multigraph": false, "graph": {"name": "g"}, "nodes": ["A", "B", "C"],
          "links": [{"weight": 1.5, "source": "A", "target": "B"}, {"source": "B", "target": "\u0043", "weight": 2}]})",
       R"({"nodes": [{"name": "A"}, {"name": "B"}, {"name": "C"}],
          "edges": [{"source": 0, "target": 1, "cost": 1.5}, {"source": 1, "target": 2, "cost": "2"}]})",
       R"({"directed": false, "nodes": [{"id": "A"}, {"id": "B"}, {"id": "C"}],
          "adjacency": [[{"id": "B", "weight": 1.5}], [{"id": "C", "weight": 2}], []]})",
       R"({"data": [], "elements": {"edges": [{"data": {"source": "A", "target": "B", "weight": 1.5}},
                                              {"data": {"source": "B", "target": "C", "weight": 2}}]}})",
       R"({"A": {"B": {"weight": 1.5}}, "B": {"A": {"weight": 1.5}, "C": {"weight": 2}}, "C": {"B": {"weight": 2}}})",
       R"({"A": {"B": {"0": {"weight": 4}, "1": {"weight": 1.5}}}, "B": {"A": 1.5, "C": 2}, "C": {"B": 2}})",
       "graph = {  # roads\n 'A': [('B', 1.5)],\n 'B': [('A', 1.5), (2,'C')],\n 'C': {'B':2},\n}\n",
       "```json\n[[\"A\", \"B\", 1.5], [\"B\", \"C\", 2]]\n```\n",
       R"([["A", "B", 1.5], ["B", "C", {"weight": 2}]])",
       R"(<graphml><key id="d0" for="edge" attr.name="weight"><default>2</default></key>
         <graph edgedefault="undirected"><edge source="A" target="B"><data key="d0"> 1.5 </data></edge>
         <edge source="B" target="C"/></graph></graphml>)",
       R"(<graphml><graph edgedefault="directed"><edge source="A" target="B" directed="false" label="1.5"/>
         <edge source="B" target="C" directed="false"><data key="d9"><y:Line><y:EdgeLabel>2</y:EdgeLabel></y:Line></data></edge>
         </graph></graphml>)",
       "A: B 1.5\nB: A 1.5, C 2\nC: B 2\n",
       "Roads\nA: B(1.5)\nB: A(1.5) C(2)\nC: (B, 2)\n",
       "A\tB,1.5\nB\tA,1.5\tC,2\nC\tB,2\n",
       "A -- B: 1.5\nB <-> C (cost 2)\n",
       "A - B 1.5\nB - C = 2  # long\n",
       "A-B: 1.5\nB-C 2\n",
       ",A,B,C\nA,0,1.5,0\nB,1.5,0,2\nC,0,2,0\n",
       "   A   B   C\nA  -  1.5 inf\nC inf  2   -\nB 1.5  -   2\n",
       "Town;A;B;C\nA;;1,5;\nB;1,5;;2\nC;;2;\n",
       "A B C\n0 1.5 0\n1.5 0 2\n0 2 0\n",
       "from,to,cost\r\n\"A\",\"B\",\"1.5\"\r\nB,C,2\r\n"});
}

TEST(AnyGraph, EveryTypedFormGivesOneProblem) {
  expect_all("A>G=2 S>A=1 S>G=4 from S to A to G h(S)=3 h(A)=2",
             {"start: S\ngoal: A\ngoal: G\nS -> A: 1\nS -> G: 4\nA -> G: 2\nh(S) = 3\nh(A) = 2\n",
              "Exercise 3\n\nStart node = S\nGoals: A, G\n\nEdges:\nS → A 1\nS → G 4\nA → G "
              "2\n\nHeuristic values:\nS: 3\nA 2\n",
              "h(S)=3, h(A)=2\nS->A (1), G (4)\nA->G (2)\nstart S\ngoals: {A, G}\n",
              R"({"start": "S", "goal": ["A", "G"], "h": {"S": 3, "A": 2}, "directed": true,
          "graph": {"S": {"A": 1, "G": 4}, "A": {"G": 2}}})"});
  expect_all(
      "A>G=2 S>A=1 from S to G h(S)=3",
      {"start: S\ngoal: G\nS A 1\nA G 2\n# Heuristics\nS 3\n",
       "start,S\ngoal,G\nfrom,to,cost\nS,A,1\nA,G,2\nheuristics,,\nS,3,\n",
       "roads = {'S': {'A': 1}, 'A': {'G': 2}}\nstart = 'S'\ngoal = 'G'\nheuristic = {'S': 3}\n"},
      {.directed = true});
  EXPECT_TRUE(looks_like_graph(Source("f", "S -> A: 1\nA -> G: 2\n"), false));
  EXPECT_TRUE(looks_like_graph(Source("f", "start: S\ngoal: G\nS G 1\n"), false));
  EXPECT_EQ(reading("Bad Ems -> Room 2: 5\nRoom 2 -- Ulm: 1\n"),
            "Bad Ems>Room 2=5 Room 2>Ulm=1 Ulm>Room 2=1");
  EXPECT_THAT(reading("S 4 A 1 G 9\nA 3 G 3 S 1\nG 0\n"),
              StartsWith("A>G=3 A>S=1 S>A=1 S>G=9 h(S)=4 h(A)=3 h(G)=0 |"));
  EXPECT_EQ(reading("1 -> 2\n2 -> 3\n"), "1>2=1 2>3=1");
  EXPECT_THAT(reading("S -> A -> G\n"), StartsWith("f:1: expected one node and its neighbours"));
  EXPECT_THAT(reading("S -> A: 1\nA -> G\n"), StartsWith("f:2: 'G' has no cost"));
  EXPECT_THAT(reading("S -> A: 1\nA G 3\nA -> B: 1\n"), StartsWith("f:2: expected one node"));
  EXPECT_THAT(reading("S -> A: 1\nh(B) = 2\n"), StartsWith("f:2: node 'B': it is on no edge"));
  EXPECT_THAT(reading("start: a\na: start b\nb: a\n"), StartsWith("f:1: 'start' is a node"));
}

TEST(AnyGraph, WhatIsTypedBesideTheEdgesIsNoEdge) {
  expect_all("A>G=5 S>A=5 from S to G h(S)=3 h(G)=0",
             {"start: S\ngoal: G\nS A 5\nA G 5\nh S 3\nh G 0\n",
              "start: S\ngoal: G\nS -> A: 5\nA -> G: 5\nh: S=3, G=0\n",
              "Start: S\nEnd: G\n- S -> A: 5\n- A -> G: 5\nh[S] = 3\nh[G] = 0\n"},
             {.directed = true});
  EXPECT_THAT(reading("start: S\nS G 5\nh S 3\n"), HasSubstr("line 3: 'h' is read as a node"));
  EXPECT_EQ(reading("h S 0\n", {.directed = true}), "h>S=0");
  EXPECT_THAT(reading("undirected\nA -> S: 1\nA -> G: 2\n"), HasSubstr("so all go one way"));
  for (const char* text : {"S -> A: 4km\n", "S -> A 4km\n", "S -> A: four\n", "S: A(4km)\n"})
    EXPECT_THAT(reading(text), StartsWith("f:1: the cost")) << text;
  EXPECT_TRUE(looks_like_graph(Source("f", "start: S\ngoal: G\nS -1-> A\nA -2-> G\n"), false));
}

TEST(AnyGraph, OnlyWhatMayBearOnTheAnswerGetsANote) {
  EXPECT_EQ(reading("id,from,to,name,km\n7,A,B,High St,2\n", {.directed = true}), "A>B=2");
  EXPECT_EQ(reading("0 1 INF\nINF 0 2\n4 INF 0\n", {.directed = true}), "0>1=1 1>2=2 2>0=4");
  EXPECT_THAT(reading(R"({"links": [{"source": "A", "target": "B", "blocked": true}]})"),
              EndsWith("'blocked' of edges is not used"));
}

TEST(AnyGraph, LeavesOtherPuzzlesAlone) {
  for (const char* text :
       {"Start:\n1 2 3\n4 5 6\n7 0 8\nGoal: 1 2 3 4 5 6 7 8 0\n",
        "0 1 1 1\n1 0 1 1\n1 1 0 1\n1 1 1 0\n", "+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+\n",
        "[[1, 2], [3, 0]]", "o---o---o\n|       |\no   o---o\n", "--#####\n--#@$.#\n--#####\n",
        "Level 1 - easy\n#####\n#@$.#\n#####\n", "start: 0,0\ngoal: 1,1\n..\n..\n",
        R"({"rows": ["#####", "#@$.#", "#####"]})", "1: 1 2 3 0\n2: 1 2 0 3\n"})
    EXPECT_FALSE(looks_like_graph(Source("f", text), false)) << text;
}

TEST(AnyGraph, NamesInEdgeListsMayHoldColonsAndDashes) {
  EXPECT_EQ(reading("GO:1 GO:2 3\n", {.directed = true}), "GO:1>GO:2=3");
  EXPECT_EQ(reading("Terminal - East,Gate - 2,3\n", {.directed = true}),
            "Terminal - East>Gate - 2=3");
  EXPECT_EQ(reading("Saint-Lô Caen 3\n", {.directed = true}), "Saint-Lô>Caen=3");
  EXPECT_EQ(reading("\"(3, 1)\" \"(2, 0)\"\n", {.directed = true}), "(3, 1)>(2, 0)=1");
  EXPECT_EQ(reading("(0, 1) (0, 2) 5\n", {.directed = true}), "(0, 1)>(0, 2)=5");
  EXPECT_EQ(reading("from,to\n0,1\n1,0\n", {.directed = true}), "0>1=1 1>0=1");
  EXPECT_EQ(reading("(0, 1) (0, 2) {}\n", {.directed = true}), "(0, 1)>(0, 2)=1");
  EXPECT_EQ(reading("h n\nh s\n", {.directed = true}), "h>n=1 h>s=1");
  EXPECT_EQ(reading("h: a:3\na: h:3\n"), "a>h=3 h>a=3");
  EXPECT_THAT(reading("\" # a b\n"), StartsWith("f:1:"));
  EXPECT_EQ(reading("GO:1,GO:2\n", {.directed = true}), "GO:1>GO:2=1");
  EXPECT_EQ(reading("A:B,C\nB:A\n", {.form = Form::adjacency}), "A>B=1 A>C=1 B>A=1");
  EXPECT_EQ(reading("Roads of the town\n2 0\n2 1\n1 3\n", {.directed = true}), "1>3=1 2>0=1 2>1=1");
  EXPECT_EQ(reading("start end\nend u\n", {.directed = true}), "end>u=1 start>end=1");
}

TEST(AnyGraph, AFormSettlesRowsOfNumbers) {
  const std::string three = "0 2 9\n2 0 3\n9 3 0\n";
  EXPECT_EQ(reading(three, {.form = Form::matrix}), "0>1=2 0>2=9 1>0=2 1>2=3 2>0=9 2>1=3");
  EXPECT_EQ(reading(three, {.directed = true, .form = Form::edges}), "0>2=9 2>0=3 9>3=0");
  EXPECT_THAT(reading(three), AllOf(StartsWith("0>1=2"), EndsWith("--form edges")));
  EXPECT_THAT(reading("0 2 9\n1 0 3\n9 3 0\n"),
              AllOf(StartsWith("0>1=3"), EndsWith("--form matrix")));
  expect_all("0>1=4 1>0=5 2>3=1",
             {"4\n0 4 0 0\n5 0 0 0\n0 0 0 1\n0 0 0 0\n",
              ",0,1,2,3\n0,0,4,0,0\n1,5,0,0,0\n2,0,0,0,1\n3,0,0,0,0\n",
              "[[0, 4, 0, 0],\n [5, 0, 0, 0],\n [0, 0, 0, 1],\n [0, 0, 0, 0]]\n"});
  EXPECT_THAT(reading("0 1 2\n1 0 2\n", {.form = Form::matrix}), HasSubstr("must be square"));
  EXPECT_THAT(reading("0 999\n1 0\n", {.form = Form::matrix}),
              HasSubstr("| line 1: a number such as 999"));
  EXPECT_THAT(reading("0 1\n0 0\n", {.form = Form::matrix}),
              HasSubstr("| no edge is listed at both"));

  const std::string lists = "1 2 3 4\n2 1\n3 1\n4 1\n";
  EXPECT_THAT(reading(lists), HasSubstr("--form adjacency"));
  EXPECT_EQ(reading(lists, {.form = Form::adjacency}), "1>2=1 1>3=1 1>4=1 2>1=1 3>1=1 4>1=1");
  EXPECT_THAT(reading("1: 2 7\n2: 1 7\n"), StartsWith("1>2=7 2>1=7 | line 1: every second number"));
  EXPECT_EQ(reading("1 2,7 3,20\n2 1,7 3,6\n3 1,20 2,6\n"),
            "1>2=7 1>3=20 2>1=7 2>3=6 3>1=20 3>2=6");
}

TEST(AnyGraph, NoNumberThatCouldBeTheCostIsDroppedInSilence) {
  const std::string both = "digraph { S -> G [label=10, weight=100] }";
  EXPECT_EQ(reading(both),
            "S>G=100 | an edge costs its 'weight', not its 'label'; for that, give --cost label");
  EXPECT_EQ(reading(both, {.cost = "label"}), "S>G=10");
  EXPECT_THAT(reading(both, {.cost = "time"}),
              EndsWith("no edge has 'time'; edges have 'weight', 'label'"));
  EXPECT_EQ(reading("digraph { S -> G [label=\"3.0\", weight=3] }"), "S>G=3");
  EXPECT_THAT(reading("digraph { S -> G [time=4] }"),
              AllOf(StartsWith("S>G=1 |"), EndsWith("--cost time")));
  EXPECT_THAT(reading("digraph { S -> A [label=4]; A -> G [weight=2] }"),
              HasSubstr("several attributes"));
  EXPECT_THAT(reading("digraph { S -> A [label=4]\nA -> G }"),
              HasSubstr("| line 2: the edge from 'A' to 'G' has no cost"));
  EXPECT_THAT(reading("graph { S -- A [label=4]; A -- S [color=red] }"),
              StartsWith("A>S=4 S>A=4 | line 1:"));
  EXPECT_THAT(reading("digraph { S [cost=3]; { goal=S } }"),
              AllOf(HasSubstr("'cost' of nodes"), HasSubstr("subgraph, 'goal'")));
  EXPECT_THAT(reading(R"({"edges": [["A", "B"]], "tolls": {"A": 3}})"),
              EndsWith("the key 'tolls' is not used"));

  EXPECT_THAT(reading(R"({"nodes": ["A", "B"], "links": [["A", "b"]]})"),
              EndsWith("'b' is on an edge, but not in the list of nodes"));
  EXPECT_THAT(reading("S -> a: 1\nA -> G: 1\n"), EndsWith("are different nodes"));

  const std::string table = "source,target,length,travel time\np,q,900,40\n";
  EXPECT_THAT(reading(table),
              AllOf(StartsWith("p>q=900"), HasSubstr("'travel time' is ignored; --cost")));
  EXPECT_EQ(reading(table, {.directed = true, .cost = "Travel Time"}), "p>q=40");
  EXPECT_THAT(reading(table, {.cost = "toll"}), HasSubstr("no column is headed 'toll'"));
  EXPECT_THAT(reading("A B 3\n", {.cost = "toll"}), HasSubstr("no header"));
}

TEST(AnyGraph, TablesSayWhatElseTheyMayMean) {
  EXPECT_EQ(reading("u,v,key,oneway,length\n1,2,0,False,3\n2,3,0,True,4\n"), "1>2=3 2>1=3 2>3=4");
  EXPECT_THAT(reading("u,v,oneway\n1,2,maybe\n"), HasSubstr("f:2: oneway must be"));
  EXPECT_THAT(reading("u,v,key,length\n1,2,0,3\n"), HasSubstr("--directed"));
  EXPECT_THAT(reading("A B 3\nB A 5\n"),
              AllOf(StartsWith("A>B=3 B>A=3 |"), HasSubstr("--directed")));
  EXPECT_EQ(reading("A B 3\nB A 3\nA B 7\n"), "A>B=3 B>A=3");
  EXPECT_THAT(reading("from,to,cost\n#a,b,1\nc,#a,1\n"),
              HasSubstr("| line 2: '#a,b,1' is taken as a comment"));
  EXPECT_THAT(reading("Ash, 10, 2\nElm, 10, 5\nAsh, Elm, 40\n"),
              HasSubstr("| line 1: the number '10'"));
  EXPECT_THAT(reading("from,to,note,cost\nS,A,\"one,\n\n# \"\"two\"\"\",1\nA,G,ok,2\nG,S,ok,x\n"),
              StartsWith("f:6: the cost 'x'"));
  EXPECT_EQ(
      reading("from,to,a,b,cost\nS,A,\"1\r\n2\",\"3\r\n4\",5\n", {.directed = true, .cost = "cost"})
          .substr(0, 6),
      "S>A=5 ");
}

TEST(AnyGraph, CostsAsPythonPrintsThemAreRoundedAndSaySo) {
  for (int seed = 0; seed < 30; ++seed) {
    test::Random random(seed);
    std::string text;
    std::vector<double> costs;
    for (int i = 0; i < 200; ++i) {
      costs.push_back(random.between(1, 1'000'000) / 7.0 / (i % 2 == 0 ? 1 : 1e9));
      absl::StrAppendFormat(&text, "n%d,n%d,%.17g\n", i, i + 1, costs.back());
    }
    const GraphFile file = read_graph(Source("f", text), {.directed = true}).value();
    EXPECT_THAT(file.notes, Contains(HasSubstr("the guarantee is for the rounded costs")));
    EXPECT_GE(file.graph.cost_scale(), 1'000'000'000);
    for (NodeId node = 0; node < costs.size(); ++node) {
      const auto scale = static_cast<double>(file.graph.cost_scale());
      EXPECT_NEAR(file.graph.arcs(node)[0].cost, costs[node] * scale, 0.6);
    }
  }
  EXPECT_EQ(reading("A B 0.1234567890123456\n", {.directed = true}), "A>B=0.1234567890123456");
  // A scaled heuristic needs digits to spare.
  EXPECT_EQ(reading("A B 1.2345678901234567890123\n", {.directed = true}).substr(0, 19),
            "A>B=1.234567890123 ");
  EXPECT_THAT(reading("A B 1e-300\n", {.directed = true}),
              StartsWith("A>B=0 | the costs have too many digits"));
}

TEST(AnyGraph, SeveralGoalsSurviveWriting) {
  const GraphFile file = read_dot(Source("f", "digraph { goal=A; goal=B; A -> B }")).value();
  EXPECT_EQ(reading(write_dot(file)), "A>B=1 to A to B");
}

TEST(AnyGraph, PositionsComeFromAnyFormat) {
  for (
      const char* text :
      {R"({"nodes": [{"id": [0, 1], "pos": [3, 4]}], "links": []})",
       R"(<graphml><graph><node id="a"><data key="x">3</data><data key="y">4</data></node></graph></graphml>)"})
    EXPECT_THAT(read_graph(Source("f", text))->positions, testing::ElementsAre(Position{3, 4}))
        << text;
}

TEST(AnyGraph, BrokenFilesNameTheLine) {
  EXPECT_THAT(reading("{\"A\":\n {\"B\" 3,}}"), StartsWith("f:2: this is not valid JSON"));
  EXPECT_THAT(reading("{\"A\":\n {\"B\": null}}"), StartsWith("f:2: expected a cost"));
  EXPECT_THAT(reading("{\"A\":\n {\"B\": -1}}"), AllOf(StartsWith("f:2:"), HasSubstr("negative")));
  EXPECT_THAT(reading("{\"A\": " + std::string(10'000, '[')), HasSubstr("limit of 100"));
  EXPECT_THAT(reading("<graphml><graph>\n<edge source='a'/></graph></graphml>"),
              StartsWith("f:2: an edge needs"));
  EXPECT_THAT(reading("<graphml><graph>\n<hyperedge/></graph></graphml>"),
              HasSubstr("f:2: only <node> and <edge>"));
  EXPECT_THAT(reading("0 1\n1 {}\n1 1\n2 {}\n"), StartsWith("f:2: expected FROM TO"));
  EXPECT_THAT(reading("a b {'weight': 1}\nNew York b {}\n"), StartsWith("f:2: expected FROM TO {"));
}

}  // namespace
}  // namespace lodestar::graph
