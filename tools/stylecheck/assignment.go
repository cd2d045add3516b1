package main

import (
	"go/ast"
	"go/token"
	"slices"
)

const (
	tooManyValues = "this assigns three or more values at once; give each a line of its own"
	unrelatedPair = "this assigns two unrelated values at once; give each a line of its own"
)

// checkAssignment judges an assignment or a declaration with several values. These forms are allowed:
//
//	a, b, c = b, c, a    // a swap or a rotation, of any length
//	a, b = b, a+b        // a pair that must change together, since one value reads the other's variable
//	x, y := p.X, p.Y     // a parallel pair: the same expression twice, but for one word
//	low, high := 0, 10   // two literals of one kind
func (s source) checkAssignment(variables, values []ast.Expr) string {
	switch {
	case len(values) < 2 || len(variables) != len(values) || s.isPermutation(variables, values):
		return ""
	case len(values) > 2:
		return tooManyValues
	case s.contains(values[0], variables[1]) || s.contains(values[1], variables[0]):
		return ""
	case areParallel(s.words(values[0]), s.words(values[1])):
		return ""
	}
	return unrelatedPair
}

// isPermutation reports whether the values are the variables themselves, in some order.
func (s source) isPermutation(variables, values []ast.Expr) bool {
	for _, variable := range variables {
		same := func(value ast.Expr) bool { return slices.Equal(s.words(value), s.words(variable)) }
		if !slices.ContainsFunc(values, same) {
			return false
		}
	}
	return true
}

// contains reports whether part is written somewhere in whole.
func (s source) contains(whole, part ast.Expr) bool {
	if name, ok := part.(*ast.Ident); ok {
		return readsName(whole, name.Name)
	}
	want := s.words(part)
	found := false
	ast.Inspect(whole, func(n ast.Node) bool {
		if e, ok := n.(ast.Expr); ok && slices.Equal(s.words(e), want) {
			found = true
		}
		return !found
	})
	return found
}

// areParallel reports whether one expression becomes the other by exchanging a single word or operator throughout.
// A leading minus sign is ignored. Two different names on their own are not parallel, since nothing shows a relation.
func areParallel(a, b []word) bool {
	a, b = withoutSign(a), withoutSign(b)
	if len(a) != len(b) {
		return false
	}
	if len(a) == 1 {
		return a[0] == b[0] || areLiteralsOfOneKind(a[0], b[0])
	}
	var exchanged []word
	for i := range a {
		switch {
		case a[i] == b[i]:
		case exchanged == nil:
			exchanged = []word{a[i], b[i]}
		case !slices.Contains(exchanged, a[i]) || !slices.Contains(exchanged, b[i]):
			return false
		}
	}
	return true
}

func withoutSign(words []word) []word {
	if words[0].kind == token.SUB {
		return words[1:]
	}
	return words
}

func areLiteralsOfOneKind(a, b word) bool {
	isNumber := func(w word) bool { return w.kind == token.INT || w.kind == token.FLOAT }
	isText := func(w word) bool { return w.kind == token.STRING || w.kind == token.CHAR }
	return isNumber(a) && isNumber(b) || isText(a) && isText(b)
}
